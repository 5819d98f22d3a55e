import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { transform } from "sucrase";

const WORKER_SOURCE = new URL("../src/components/site/offline/service-worker.ts", import.meta.url);
const WORKER = "sw.js";

const NOT_FOR_READERS = [WORKER, "hosting.json", "sitemap-*.xml"];
/** Hosts read these and do not serve them, and one missing file would hold back a release. */
const HOST_SETTINGS = ["CNAME", "_headers", "_redirects"];
/** Hosts disagree on the address of such a file. */
const AWKWARD_NAMES = "**/*[#?]*";
/** Pagefind's ready-made interfaces, which no page loads. */
const UNUSED = "pagefind/pagefind-{*ui,highlight}.*";

const sha256 = (data, encoding) => createHash("sha256").update(data).digest(encoding);

/** The checksum of every file to keep, by its address within the site. */
async function listFiles(folder) {
  // Workbox is slow to load, and only a build needs it.
  const { getManifest } = await import("workbox-build");
  const { manifestEntries, warnings } = await getManifest({
    globDirectory: folder,
    globPatterns: ["**/*"],
    globIgnores: [...NOT_FOR_READERS, ...HOST_SETTINGS, AWKWARD_NAMES, UNUSED],
    maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
  });
  if (warnings.length > 0) throw new Error(warnings.join("\n"));

  const files = {};
  for (const path of manifestEntries.map(({ url }) => url).sort()) {
    const address = encodeURI(path.replace(/(^|\/)index\.html$/, "$1"));
    files[address] = `sha256-${sha256(await readFile(join(folder, path)), "base64")}`;
  }
  return files;
}

/** Writes the service worker that keeps the site in this folder. */
export async function writeServiceWorker(folder) {
  const files = await listFiles(folder);
  const release = { id: sha256(JSON.stringify(files), "hex").slice(0, 16), files };
  const { code } = transform(await readFile(WORKER_SOURCE, "utf8"), {
    transforms: ["typescript"],
    disableESTransforms: true,
  });
  // A service worker that is a classic script runs in more browsers.
  const script = code.replace("export {};", "");
  await writeFile(join(folder, WORKER), `const RELEASE = ${JSON.stringify(release)};\n${script}`);
}

/** Must come last, since a file that changes afterwards would fail its checksum. */
export function offline() {
  return {
    name: "offline",
    hooks: { "astro:build:done": ({ dir }) => writeServiceWorker(fileURLToPath(dir)) },
  };
}
