import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { addPolicy } from "../../integrations/content-policy.mjs";
import { writeServiceWorker } from "../../integrations/offline.mjs";

const NEXT_ASSETS = "_next";
export const NEXT_PUZZLE = "Redrawn\n- O X\n";

/**
 * Turns a built site into its next release, at its most disruptive and without a second build.
 * Every bundled file moves to a new address, every page is marked, and a puzzle changes in place.
 */
export async function makeNextRelease(dist) {
  renameSync(join(dist, "_astro"), join(dist, NEXT_ASSETS));
  for (const file of readdirSync(dist, { recursive: true })) {
    if (!/\.(html|js|css)$/.test(file)) continue;
    const text = readFileSync(join(dist, file), "utf8")
      .replaceAll("_astro/", `${NEXT_ASSETS}/`)
      .replace(/<meta http-equiv="Content-Security-Policy"[^>]*>/, "")
      .replace(/^(<!doctype html>\s*<html)/i, "$1 data-next");
    writeFileSync(join(dist, file), text);
    if (file.endsWith(".html")) await addPolicy(join(dist, file));
  }
  writeFileSync(join(dist, "puzzles/handout.txt"), NEXT_PUZZLE);
  await writeServiceWorker(dist);
}
