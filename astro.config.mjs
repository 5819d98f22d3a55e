import mdx from "@astrojs/mdx";
import { defineConfig } from "astro/config";

export default defineConfig({
  integrations: [mdx()],
  // Without this, Astro drops the line break between two inline tags.
  compressHTML: true,
  devToolbar: { enabled: false },
  markdown: { shikiConfig: { theme: "css-variables" } },
});
