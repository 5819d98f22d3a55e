export interface DrillEntry {
  slug: string;
  title: string;
  summary: string;
  /** The slug of the lesson that teaches it. */
  lesson: string;
}

/** It imports nothing, so that any page can list the drills without loading one. */
export const DRILLS: DrillEntry[] = [
  {
    slug: "set-operations",
    title: "Set operations",
    summary: "Work out unions, intersections and differences, alone and combined.",
    lesson: "sets",
  },
  {
    slug: "tracing-references",
    title: "Tracing references",
    summary: "Follow the arrows through a few lines of Java, and say what they do.",
    lesson: "generators-and-mutators",
  },
  {
    slug: "placing-keys",
    title: "Placing keys",
    summary: "Find a key’s bucket, build a chain and count the comparisons.",
    lesson: "separate-chaining",
  },
  {
    slug: "rehashing",
    title: "Carrying out a rehash",
    summary: "Decide whether a table grows, to what size, and where its keys go.",
    lesson: "rehashing",
  },
  {
    slug: "taxman-turns",
    title: "Taxman turns",
    summary: "Work out the tax on a pick, and what the pick leaves behind.",
    lesson: "taxman",
  },
  {
    slug: "judging-tents",
    title: "Judging a Tents board",
    summary: "Be the referee, and say whether a board is solved, unfinished or invalid.",
    lesson: "tents",
  },
];
