import type { RowAndCol } from "../../../engine/hashing/plain-key.ts";
import { print, type JavaExercise } from "../../java-exercise.ts";
import { driver, strangersTo } from "./driver.ts";

const SAME_HASH = "a.hashCode() == b.hashCode()";

/** Each reading of `equals` is named by its own call. */
function callsFor([a, b]: RowAndCol[], reading?: string): string[] {
  if (reading) return [reading.includes("equals") || !b ? reading : SAME_HASH];
  if (b) return ["a.equals(b)", "b.equals(a)", SAME_HASH];
  const strangers = a ? strangersTo(a) : [];
  return [...strangers.map((each) => `a.equals(${JSON.stringify(each)})`), "a.hashCode()"];
}

export const java: JavaExercise<RowAndCol> = {
  className: "Position",
  given: [],
  driver,
  write: ({ operations }, reading) => [
    // As in a table, they are known only as objects.
    ...operations.map(
      (cell, index) => `Object ${index === 0 ? "a" : "b"} = new Position(${cell.join(", ")});`,
    ),
    ...callsFor(operations, reading).map(print),
  ],
};
