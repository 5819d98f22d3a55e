import { existsSync, readFileSync } from "node:fs";
import type { RequestListener, ServerResponse } from "node:http";
import { join } from "node:path";
import sirv from "sirv";

/** A built site: the path that it was built for, and a handler that serves it there. */
export function openSite(folder: string): { base: string; answer: RequestListener } {
  function readBuilt(file: string): string {
    const path = join(folder, file);
    if (!existsSync(path)) throw new Error("the site is not built. Run npm run build.");
    return readFileSync(path, "utf8");
  }
  const { base } = JSON.parse(readBuilt("hosting.json")) as { base: string };
  const notFoundPage = readBuilt("404.html");
  const notFound = (response: ServerResponse) =>
    void response.writeHead(404, { "Content-Type": "text/html; charset=utf-8" }).end(notFoundPage);
  // `dev` looks at the disk on each request, so that a rebuild cannot leave it a stale list.
  const files = sirv(folder, { dev: true, etag: true });

  const answer: RequestListener = (request, response) => {
    // A sandboxed iframe has no origin, and needs this for modules and fonts.
    response.setHeader("Access-Control-Allow-Origin", "*");
    const url = request.url ?? "/";
    const [path = ""] = url.split("?");
    if (path.startsWith(base)) {
      request.url = url.slice(base.length - 1);
      // No file here needs byte ranges, and sirv throws on a backward one.
      delete request.headers.range;
      files(request, response, () => notFound(response));
    } else if (path === "/" || `${path}/` === base) {
      response.writeHead(302, { Location: base + url.slice(path.length) }).end();
    } else notFound(response);
  };
  return { base, answer };
}
