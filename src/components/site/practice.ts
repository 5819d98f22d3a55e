import { EXERCISES } from "../../checker/catalogue.ts";
import { DRILLS } from "../practice/drill/catalogue.ts";

/** Every drill and coding exercise, each with the slug of the lesson that teaches it. */
export const PRACTICE = [
  ...DRILLS.map((drill) => ({
    ...drill,
    kind: "drill" as const,
    label: "Drill",
    path: `/practice/${drill.slug}/`,
  })),
  ...EXERCISES.map((exercise) => ({
    ...exercise,
    kind: "code" as const,
    label: "Code",
    path: `/code/${exercise.slug}/`,
  })),
];

export function practiceFor(lesson: string): typeof PRACTICE {
  return PRACTICE.filter((each) => each.lesson === lesson);
}
