import type { Cell } from "../../../engine/tents/position.ts";
import { applyTableStep, type TableFrame } from "../../replays/table/frames.ts";
import type { Beat } from "./record.ts";

export interface TentsFrame {
  table: TableFrame;
  /** The cell that is being filled, emptied or checked. */
  subject?: Cell;
  /** The cells that have been looked up for it. */
  probes: { cell: Cell; found: boolean }[];
}

export function applyBeat(frame: TentsFrame, { table, board }: Beat): void {
  for (const step of table) applyTableStep(frame.table, step);
  if (!board) return;
  if (board.kind === "board.probe") {
    frame.probes.push({ cell: board.cell, found: board.found });
    return;
  }
  frame.table.probe = undefined;
  frame.probes = [];
  frame.subject = "cell" in board ? board.cell : undefined;
}
