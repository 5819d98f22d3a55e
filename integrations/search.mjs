import { fileURLToPath } from "node:url";
import { close, createIndex } from "pagefind";

/** Indexes the built pages for Pagefind. */
export function search() {
  return {
    name: "search",
    hooks: {
      async "astro:build:done"({ dir }) {
        const { index } = await createIndex();
        await index.addDirectory({ path: fileURLToPath(dir) });
        await index.writeFiles({ outputPath: fileURLToPath(new URL("pagefind", dir)) });
        await close();
      },
    },
  };
}
