/** The ideas that have a colour of their own, in prose, sentences and drawings alike. */
export const TONES = [
  "key",
  "hash",
  "bucket",
  "active",
  "income",
  "tax",
  "variable",
  "object",
  "garbage",
  "tree",
  "tent",
  "good",
  "bad",
] as const;

export type Tone = (typeof TONES)[number];
