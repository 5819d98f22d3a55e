export const CHECK = {
  path: "/check/",
  title: "Check my project",
  summary: "Drop in your Java files, and watch your own bug happen.",
};

export const JAVA_LAB = {
  path: "/lab/java/",
  title: "Java lab",
  shortTitle: "Java",
  summary: "Run your own project, and step through its memory, forwards and back.",
};

/** The full-page labs and games. */
export const PLACES = [
  {
    path: "/lab/sets/",
    title: "Set lab",
    shortTitle: "Sets",
    summary: "Type Java, and watch its variables, objects and garbage.",
  },
  JAVA_LAB,
  {
    path: "/lab/hash-table/",
    title: "Hash lab",
    shortTitle: "Hash",
    summary: "Add, find and remove your own keys, and watch the table grow.",
  },
  {
    path: "/play/taxman/",
    title: "Taxman",
    summary: "Take a number and pay its divisors. A game played with three sets.",
  },
  {
    path: "/play/tents/",
    title: "Tents",
    summary: "Pitch a tent by every tree, on a board that lives in a hash map.",
  },
];
