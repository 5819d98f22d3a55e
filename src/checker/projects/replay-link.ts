import { writeFragment } from "../../engine/link-fragment.ts";
import type { Replay } from "./report.ts";

/** The Java lab's address for a replay, from the site's root. Throws a RangeError if no link can hold it. */
export async function linkTo({ step, ...data }: Replay): Promise<string> {
  return `/lab/java/${await writeFragment({ figure: "your-java-project", data, step })}`;
}
