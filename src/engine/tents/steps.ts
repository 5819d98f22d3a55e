import type { Pair } from "../hashing/pair.ts";
import type { TableStep } from "../hashing/steps.ts";
import type { Cell, Position } from "./position.ts";
import type { Problem } from "./problems.ts";

export type TentStep =
  | TableStep<Pair<Position, string>>
  | { kind: "board.set" | "board.remove"; cell: Cell }
  | { kind: "board.lookup"; cell: Cell; symbol: string; found: boolean }
  | { kind: "check.spacing" | "check.tent" | "check.tree" | "check.options"; cell: Cell }
  | { kind: "check.pairing"; pairs: [tree: Cell, tent: Cell][] }
  | { kind: "check.done"; problems: Problem[] };
