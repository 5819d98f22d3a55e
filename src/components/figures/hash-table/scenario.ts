export const KEY_TYPES = ["integer", "string"] as const;
export type KeyType = (typeof KEY_TYPES)[number];

export type PlainKey = number | string;

export type Operation =
  { method: "add" | "find" | "remove"; key: PlainKey } | { method: "rehash"; capacity: number };

export interface TableScenario {
  keyType: KeyType;
  /** Already in the table at step 0. */
  keys: PlainKey[];
  operations: Operation[];
}
