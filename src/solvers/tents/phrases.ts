import { listed } from "../../engine/wording.ts";
import type { Square } from "./grid.ts";

/** "<0,1> and <2,3>"; more than three squares are only counted, to keep a sentence short. */
export function named(squares: readonly Square[]): string {
  return squares.length > 3 ? `${squares.length} cells` : listed(squares.map(String));
}

/** "<0,1> is grass", or "5 cells are grass". */
export function areGrass(squares: readonly Square[]): string {
  return `${named(squares)} ${squares.length === 1 ? "is" : "are"} grass`;
}
