import { Taxman } from "../../engine/taxman/taxman.ts";

export function requireDuration(milliseconds: unknown): void {
  if (typeof milliseconds === "number" && milliseconds >= 0) return;
  throw new RangeError(`The time limit must be 0 or more milliseconds, not ${show(milliseconds)}.`);
}

export function requireMoveList(moves: unknown): void {
  if (Array.isArray(moves)) return;
  throw new RangeError(`The moves already played must be an array, not ${show(moves)}.`);
}

/** The real game words the refusal, so that it reads the same everywhere. */
export function illegalMove(n: number, earlier: readonly number[], move: number): RangeError {
  const game = new Taxman(n);
  for (const k of earlier) game.choose(k);
  const cause = game.whyNot(move)?.message ?? "";
  return new RangeError(`Move ${earlier.length + 1} (${show(move)}) is illegal. ${cause}`);
}

function show(value: unknown): string {
  return typeof value === "string" ? `"${value}"` : String(value);
}
