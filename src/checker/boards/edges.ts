import type { Cell } from "../../engine/tents/position.ts";
import type { Mismatch, Passes } from "../rules.ts";

const nearEdge = (line: string) =>
  `The same pieces are judged correctly away from the edge, so your code skips ${line} 0. That ${line} is on the board: a loop starts at 0, and a test of the bounds is \`>= 0\`, not \`> 0\`.`;
const farEdge = (line: string) =>
  `The same pieces are judged correctly away from the edge, so your code skips the last ${line}. Check where each loop stops, and each test of the bounds.`;

/** Blames an edge if the failing pieces pass in the middle of a board, and fail beside that edge. */
export async function diagnoseEdges<Operation extends Cell>(
  { size: [rows = 1, cols = 1], operations, fault }: Mismatch<Operation>,
  passes: Passes<Operation>,
): Promise<string | undefined> {
  // A square, so that mixing up the rows and the columns cannot look like a fault at an edge.
  const side = Math.max(rows, cols) + 2;
  const passesMovedBy = (down: number, across: number) =>
    passes({
      size: [side, side],
      operations: operations.map((each) => ({
        ...each,
        row: each.row + down,
        col: each.col + across,
      })),
    });
  if (fault || !(await passesMovedBy(1, 1))) return undefined;
  if (!(await passesMovedBy(0, 1))) return nearEdge("row");
  if (!(await passesMovedBy(1, 0))) return nearEdge("column");
  if (!(await passesMovedBy(side - rows, 1))) return farEdge("row");
  return (await passesMovedBy(1, side - cols)) ? undefined : farEdge("column");
}
