import { ONE_COLUMN, type Arrangement } from "./arrangement.ts";

let best = ONE_COLUMN;

/**
 * Lists, tables and trees are half of the view's code, and no lesson draws one. Whatever may show
 * objects that do not suit one column waits for this first.
 */
export async function loadShapes(): Promise<void> {
  best = (await import("./shapes/by-shape.ts")).BY_SHAPE;
}

export function bestArrangement(): Arrangement {
  return best;
}
