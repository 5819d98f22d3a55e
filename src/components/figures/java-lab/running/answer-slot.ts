import { withCommas } from "../../../../engine/integers.ts";
import { say, term, type Sentence, type Term } from "../../../../engine/sentence.ts";
import { shorten } from "../../../../engine/wording.ts";
import { fileNameOf } from "../../../../java/source.ts";
import type { Moment } from "../../../../java/trace/debugger.ts";
import type { Slot, Snapshot } from "../../../../java/trace/snapshot.ts";
import type { Step } from "../../../../java/trace/steps.ts";
import { fileAt, type Project } from "../project.ts";

/** The answer to "which line last changed this?". */
export function answerSlot(
  project: Project,
  { position, snapshot }: Moment,
  key: string,
  change: { position: number; step: Step } | undefined,
): Sentence {
  const slot = nameOf(snapshot, key);
  const file = fileAt(project, change?.step.path);
  if (!change || !file) return say`No line of the program has changed ${slot} yet.`;
  const { line } = change.step.span;
  const code = term(shorten(file.text.split("\n")[line - 1]?.trim() ?? "", 40));
  const place = project.files.length > 1 ? ` of ${fileNameOf(file)}` : "";
  const when = change.position === position ? "this step" : `step ${withCommas(change.position)}`;
  return say`Line ${line}${place} last changed ${slot}, at ${when}: ${code}`;
}

function nameOf({ frames, statics, objects }: Snapshot, key: string): Sentence | Term {
  const among = (slots: Slot[]) => slots.find((slot) => slot.key === key);
  for (const object of objects) {
    const owner = term(`#${object.id}`, "object");
    const field = object.shape === "object" && among(object.fields);
    const element = object.shape === "array" && among(object.elements);
    if (field) return say`${term(field.name, "variable")} in ${owner}`;
    if (element) return say`element ${element.name} of ${owner}`;
  }
  const variable =
    among(frames.flatMap(({ variables }) => variables)) ??
    among(statics.flatMap(({ fields }) => fields));
  return variable ? term(variable.name, "variable") : say`this`;
}
