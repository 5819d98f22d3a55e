import type { Key } from "../../../engine/hashing/keys.ts";
import { keyOf, type PlainKey } from "../../../engine/hashing/plain-key.ts";
import { Position } from "../../../engine/tents/position.ts";
import type { KeyLook } from "../../views/chains/model.ts";
import type { Flaw } from "./scenario.ts";

/** A position with the `hashCode` that Java gives a class which does not write its own. */
class PositionWithoutHashCode extends Position {
  identity = 0;

  override hashCode(): number {
    // Java's are arbitrary. These are too, but the same on every visit.
    return (7919 * this.identity ** 2 + 1234) % 100_003;
  }
}

/** A position with the `equals` that Java gives a class which does not write its own. */
class PositionWithoutEquals extends Position {
  override equals(other: unknown): boolean {
    return this === other;
  }
}

/** The object that a program would pass: for a position, a new one each time. */
export function keyObject(key: PlainKey, flaw: Flaw | undefined, serial: number): Key {
  if (!Array.isArray(key) || flaw === undefined) return keyOf(key);
  if (flaw === "no-equals") return new PositionWithoutEquals(...key);
  return Object.assign(new PositionWithoutHashCode(...key), { identity: serial });
}

export function describeKey(key: Key): KeyLook {
  if (key instanceof Position)
    return { name: key.toString(), label: `${key.row},${key.col}`, tone: "key" };
  const name = JSON.stringify(key);
  const isLegibleBare = typeof key === "string" && key !== "" && key === key.trim();
  return { name, label: isLegibleBare ? key : name, tone: "key" };
}
