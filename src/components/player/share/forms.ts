import * as z from "zod/mini";

export function between(least: number, most: number) {
  return z.int().check(z.gte(least), z.lte(most));
}

export function textOf(longest: number) {
  return z.string().check(z.maxLength(longest));
}

export function listOf<Item extends z.ZodMiniType>(item: Item, longest: number) {
  return z.array(item).check(z.maxLength(longest));
}

/** The lines typed at a game's console. A link has them when the console is the view on show. */
export const consoleLines = z.optional(listOf(textOf(10_000), 10_000));
