import { z } from "astro/zod";
import type { Run } from "../run.ts";

/** What a lesson asks. It never says which answer is right: the engine's next steps do. */
export const predictionProp = z.strictObject({
  /** The step at which the figure stops to ask. */
  at: z.int().nonnegative().default(0),
  /** The name of a fact that one of the figure's later steps settles. */
  fact: z.string(),
  prompt: z.string(),
  /** What to say to each likely answer. */
  answers: z.record(z.string(), z.string()),
  /** What to say to any other, where the answer is chosen on the drawing. */
  otherwise: z.string().optional(),
});

export type Prediction = z.output<typeof predictionProp>;

export interface Question extends Prediction {
  answer: string;
  /** The step that settles it. */
  until: number;
  /** For each answer that is a part of the drawing, the key of its mark. */
  marks: Record<string, string>;
}

export function questionFor(run: Run, prediction: Prediction): Question {
  const { at, fact, prompt, answers, otherwise } = prediction;
  const marks = run.view(at).choices?.(fact) ?? {};
  if (Object.keys(marks).length > 0 && otherwise === undefined) {
    throw new Error(`"${prompt}" is answered on the drawing, so it needs an \`otherwise\`.`);
  }
  for (let until = at + 1; until <= run.length; until++) {
    const answer = run.view(until).facts?.()[fact];
    if (answer === undefined) continue;
    if (String(answer) in answers) return { ...prediction, answer: String(answer), until, marks };
    throw new Error(
      `The engine answers "${prompt}" with "${answer}", which is not among its answers.`,
    );
  }
  throw new Error(`No step after ${at} settles the fact "${fact}", which "${prompt}" asks about.`);
}
