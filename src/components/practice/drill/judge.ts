import type { Sentence } from "../../../engine/sentence.ts";
import type { Solution } from "./question.ts";

export interface Verdict {
  isRight: boolean;
  /** The belief that leads to this wrong answer, if it is a known one. */
  why?: Sentence;
}

/** `given` has been through the question's form. */
export function judge(given: string, { answer, mistakes }: Solution): Verdict {
  if (given === answer) return { isRight: true };
  return { isRight: false, why: mistakes.find((mistake) => mistake.answer === given)?.why };
}
