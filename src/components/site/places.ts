/** The full-page labs and games. */
export const PLACES = [
  {
    path: "/lab/sets/",
    title: "Set lab",
    shortTitle: "Sets",
    summary: "Type Java, and watch its variables, objects and garbage.",
  },
  {
    path: "/lab/java/",
    title: "Java lab",
    shortTitle: "Java",
    summary: "Run your own project, and step through its memory, forwards and back.",
  },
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
