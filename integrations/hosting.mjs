import { writeFile } from "node:fs/promises";
import { LOCAL_ORIGIN } from "./address.mjs";

/** Records the path that the site was built for, which is where `setpiece serve` puts it. */
export function hosting({ site, base }) {
  return {
    name: "hosting",
    hooks: {
      async "astro:build:done"({ dir, logger }) {
        await writeFile(new URL("hosting.json", dir), JSON.stringify({ base }));
        if (site === LOCAL_ORIGIN)
          logger.info(`The sitemap lists ${site}${base}. To publish, set SETPIECE_URL in full.`);
      },
    },
  };
}
