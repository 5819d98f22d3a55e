import mdx from "@astrojs/mdx";
import { defineConfig } from "astro/config";

/**
 * Modules that nearly always load together. Left alone, the bundler makes a score of tiny files of
 * them, and tiny files gzip badly.
 */
const groups = [
  {
    name: "player",
    test: /d3-selection|player\/(figure|player|controls|stage|targets|progress|history|timeline|sentence|stirring|work|run)\.ts|drawing\/(marks|paint|chip|widths)\.ts|connect-prediction|light-line/,
  },
  {
    name: "basics",
    priority: 1,
    test: /engine\/(limits|integers|wording|iterator|sets\/sorted)\.ts|player\/(dom|storage)\.ts|progress\/records/,
  },
  { name: "hashing", test: /engine\/hashing\/|tents\/position/ },
  {
    name: "table",
    test: /hash-table\/(draw|layout|plan|picture|frames|recorder|narrate|ratios|bucket-array|methods)/,
  },
];

export default defineConfig({
  integrations: [mdx()],
  // Without this, Astro drops the line break between two inline tags.
  compressHTML: true,
  vite: {
    environments: {
      client: { build: { rolldownOptions: { output: { codeSplitting: { groups } } } } },
    },
  },
  devToolbar: { enabled: false },
  markdown: { shikiConfig: { theme: "css-variables" } },
});
