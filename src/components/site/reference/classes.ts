import { exportedClasses } from "./exported-classes.ts";
import { readClass } from "./read-class.ts";

/** The lessons that teach each class, with the classes in course order. */
const LESSONS_ON: Record<string, string[]> = {
  SetOfInt: ["sets", "references", "generators-and-mutators"],
  Taxman: ["taxman", "beating-the-taxman"],
  SimpleList: ["linked-lists"],
  Position: ["hash-codes", "tents"],
  HashTable: ["separate-chaining", "rehashing"],
  Pair: ["hash-maps"],
  HashMap: ["hash-maps"],
  TentTree: ["tents", "solving-tents"],
};
const ORDER = Object.keys(LESSONS_ON);

export const CLASSES = exportedClasses()
  .map(readClass)
  .map((reference) => {
    const lessons = LESSONS_ON[reference.name];
    if (!lessons) throw new Error(`Add ${reference.name} and its lessons to reference/classes.ts.`);
    const slug = reference.name.replace(/\B[A-Z]/g, "-$&").toLowerCase();
    return { ...reference, slug, path: `/reference/${slug}/`, lessons };
  })
  .sort((a, b) => ORDER.indexOf(a.name) - ORDER.indexOf(b.name));

export type TaughtClass = (typeof CLASSES)[number];
