// Plain JavaScript lets a caller pass anything, and a wrong argument must not be ignored.

function isIterable(value: unknown): boolean {
  return Symbol.iterator in Object(value);
}

export function requireIterable(values: unknown): void {
  if (!isIterable(values)) throw new TypeError("Give the values as one iterable, such as [1, 2].");
}

function isOptions(value: unknown): boolean {
  if (typeof value !== "object" || value === null || isIterable(value)) return false;
  return "onStep" in value || "capacity" in value || Object.keys(value).length === 0;
}

/** Refuses items, or a bare number, in the place where a collection takes its options. */
export function requireOptions(options: unknown, example: string): void {
  if (options === undefined || isOptions(options)) return;
  throw new TypeError(`This constructor takes no items. Write ${example}, then call add for each.`);
}
