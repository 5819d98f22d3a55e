import mdx from "@astrojs/mdx";
import { defineConfig } from "astro/config";
import { groups } from "./integrations/chunks.mjs";
import { search } from "./integrations/search.mjs";

export default defineConfig({
  integrations: [mdx(), search()],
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
