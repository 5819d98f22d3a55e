import type { TablePicture } from "../../views/chains/model.ts";
import type { NumberedStep } from "./recorder.ts";

/** What a step settles. Most facts are settled only when an operation ends. */
export function tableFacts(
  step: NumberedStep | undefined,
  { array, probe, item }: TablePicture,
  isRest: boolean,
) {
  const bucket = step && "index" in step ? step.index : undefined;
  if (!isRest) return { bucket };
  const { capacity, size } = array;
  const match = probe?.match === undefined ? undefined : item(probe.match).name;
  return {
    capacity,
    size,
    comparisons: probe?.compared,
    found: match === undefined ? "No" : "Yes",
    match,
  };
}

export function bucketChoices({ array }: TablePicture): Record<string, string> {
  const indexes = Array.from({ length: array.capacity }, (_, index) => index);
  return Object.fromEntries(indexes.map((index) => [index, `bucket ${array.generation} ${index}`]));
}
