import { Position } from "../tents/position.ts";
import type { Key } from "./keys.ts";

export const KEY_TYPES = ["integer", "string", "position"] as const;

export type KeyType = (typeof KEY_TYPES)[number];

export type RowAndCol = [row: number, col: number];

/** A key as JSON can hold it. */
export type PlainKey = number | string | RowAndCol;

/** A position is a new object each time, so that only `equals` can find it again. */
export function keyOf(key: PlainKey): Key {
  return Array.isArray(key) ? new Position(...key) : key;
}
