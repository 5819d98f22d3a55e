/**
 * Modules that nearly always load together. Left alone, the bundler makes a score of tiny files of
 * them, and tiny files gzip badly.
 */
export const groups = [
  {
    name: "player",
    test: /player\/(figure|player|controls|stage|targets|progress|history|timeline|sentence|work|run|scenarios|messages)\.ts|browser\/stirring|drawing\/(marks|paint|chip|widths)\.ts|light-line/,
  },
  {
    name: "basics",
    priority: 1,
    test: /engine\/(limits|integers|wording|iterator|sets\/sorted)\.ts|browser\/(dom|storage)\.ts|progress\/records/,
  },
  { name: "saving", test: /browser\/saving\/|saving\/saved-work/ },
  { name: "hashing", test: /engine\/hashing\/|tents\/position/ },
  {
    name: "table",
    test: /hash-table\/(draw|layout|plan|picture|frames|recorder|narrate|ratios|bucket-array|methods)/,
  },
];
