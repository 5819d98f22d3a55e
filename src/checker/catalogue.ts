export interface Exercise {
  /** Its page is `/code/<slug>/`. */
  slug: string;
  title: string;
  summary: string;
  /** The slug of the lesson that teaches it. */
  lesson: string;
}

export const EXERCISES: Exercise[] = [
  {
    slug: "taxman-turn",
    title: "A turn of Taxman",
    summary: "Move the numbers between three sets, or refuse the pick.",
    lesson: "taxman",
  },
  {
    slug: "simple-list",
    title: "A linked list",
    summary: "Write add, remove and an iterator, and keep the tail honest.",
    lesson: "linked-lists",
  },
  {
    slug: "position",
    title: "Position as a key",
    summary: "Write an equals and a hashCode that a hash table can trust.",
    lesson: "hash-codes",
  },
  {
    slug: "add-and-remove",
    title: "Add and remove",
    summary: "Store keys in chains, keep the counts, and grow at the right moment.",
    lesson: "separate-chaining",
  },
  {
    slug: "rehash",
    title: "Rehash",
    summary: "Move every item to a new array, or refuse and change nothing.",
    lesson: "rehashing",
  },
  {
    slug: "check-status",
    title: "Judge a Tents board",
    summary: "Say whether a board is solved, unfinished or invalid.",
    lesson: "tents",
  },
  {
    slug: "taxman-strategy",
    title: "A Taxman strategy",
    summary: "Write a player, and see how near it comes to the best possible game.",
    lesson: "beating-the-taxman",
  },
];
