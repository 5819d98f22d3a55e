import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { parseHTML } from "linkedom";

const CHARSET = /<meta charset="utf-8"\s*\/?>/i;

/** docs/hosting.md gives the reason for each allowance. */
const policyFor = (scriptHashes) =>
  [
    "default-src 'none'",
    ["script-src 'self' 'wasm-unsafe-eval'", ...scriptHashes].join(" "),
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' blob: data:",
    "font-src 'self'",
    "connect-src 'self'",
    "worker-src 'self'",
    "form-action 'self'",
    "base-uri 'none'",
  ].join("; ");

function hashInlineScripts(html) {
  const scripts = parseHTML(html).document.querySelectorAll('script:not([src], [type*="json"])');
  return [...scripts].map(({ textContent }) => {
    // A browser evens out line endings before it takes the hash.
    const hash = createHash("sha256").update(textContent.replace(/\r\n?/g, "\n"));
    return `'sha256-${hash.digest("base64")}'`;
  });
}

/** A policy covers only what follows it, so it goes at the top of the head. */
export async function addPolicy(path) {
  const html = await readFile(path, "utf8");
  const policy = policyFor(hashInlineScripts(html));
  const tag = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
  if (!CHARSET.test(html))
    throw new Error(`${path} needs <meta charset="utf-8">, which its security policy follows.`);
  await writeFile(path, html.replace(CHARSET, `$&${tag}`));
}

/** Gives every built page a content security policy. Astro's own omits `is:inline` scripts. */
export function contentPolicy() {
  return {
    name: "content-policy",
    hooks: {
      async "astro:build:done"({ assets }) {
        for (const path of [...assets.values()].flat().map((url) => fileURLToPath(url)))
          if (path.endsWith(".html")) await addPolicy(path);
      },
    },
  };
}
