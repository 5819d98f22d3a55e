import { inReadingOrder, Position, type Cell } from "./position.ts";

type Offset = readonly [rows: number, cols: number];

/** Up, right, down, left. */
export const FOUR_WAYS: readonly Offset[] = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

/** Clockwise from the top left. */
export const EIGHT_WAYS: readonly Offset[] = [
  [-1, -1],
  [-1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
  [1, 0],
  [1, -1],
  [0, -1],
];

export type Ways = readonly Offset[];

/** The cells next to one, whether or not they are on the board. */
export function around({ row, col }: Cell, ways: Ways): Position[] {
  return ways.map(([down, across]) => new Position(row + down, col + across));
}

/** Splits cells into groups that hang together by sides or corners. O(n log n). */
export function clumps(cells: readonly Position[]): Position[][] {
  const waiting = new Set(cells.map(String));
  const groups: Position[][] = [];
  for (const first of cells) {
    if (!waiting.delete(String(first))) continue;
    const group = [first];
    for (const member of group) {
      group.push(...around(member, EIGHT_WAYS).filter((cell) => waiting.delete(String(cell))));
    }
    groups.push(group.sort(inReadingOrder));
  }
  return groups;
}
