import type { Cell } from "../../engine/tents/position.ts";
import type { Trial } from "../driver.ts";

/** In reading order. */
export function cellsOf(rows: number, cols: number): Cell[] {
  return Array.from({ length: rows * cols }, (_, index) => ({
    row: Math.floor(index / cols),
    col: index % cols,
  }));
}

export function staysOnBoard({ size: [rows = 0, cols = 0], operations }: Trial<Cell>): boolean {
  return operations.every(({ row, col }) => row >= 0 && row < rows && col >= 0 && col < cols);
}

export const writePosition = ({ row, col }: Cell) => `new Position(${row}, ${col})`;
