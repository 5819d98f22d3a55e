import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, test as base } from "../browser/support.js";
import { buildSite, copyWorkingTree, startServer } from "./scratch.js";

export { expect };
export const PUBLIC_ADDRESS = "https://school.example/cs2/setpiece/";
export const BASE = new URL(PUBLIC_ADDRESS).pathname;

export const EXAMPLE_LESSON = /```mdx\r?\n(---.*?)```/s.exec(
  readFileSync("docs/authoring.md", "utf8"),
)[1];
const NEW_PUZZLE = "Zebra crossing\n3x2:ad,0,0,1,1,0\n";

export const test = base.extend({
  /** The `dist` of one build for a sub-path, to which an author has added a lesson and a puzzle. */
  built: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
    async ({}, use, { project }) => {
      const folder = copyWorkingTree(join(project.outputDir, "sub-path-build"));
      writeFileSync(join(folder, "src/content/lessons/example.mdx"), EXAMPLE_LESSON);
      writeFileSync(join(folder, "public/puzzles/zèbre 100%.txt"), NEW_PUZZLE);
      const { status, stderr } = await buildSite(folder, PUBLIC_ADDRESS);
      expect(status, stderr).toBe(0);
      await use(join(folder, "dist"));
    },
    { scope: "worker", timeout: 300_000 },
  ],

  /** A test's own copy of that build, under `setpiece serve`. */
  async site({ built }, use, testInfo) {
    const dist = testInfo.outputPath("dist");
    cpSync(built, dist, { recursive: true });
    for (const name of ["lib", "package.json"])
      cpSync(name, testInfo.outputPath(name), { recursive: true });
    const server = await startServer(testInfo.outputPath("lib/cli/main.js"));
    await use({ ...server, dist });
    await server.stop();
  },

  /** Starts a server of the test's own making, and gives its origin. */
  // eslint-disable-next-line no-empty-pattern -- As above.
  async listen({}, use) {
    const servers = [];
    await use(async (handler, port = 0) => {
      const server = createServer(handler).listen(port, "127.0.0.1");
      servers.push(server);
      await once(server, "listening");
      return `http://127.0.0.1:${server.address().port}`;
    });
    for (const server of servers) server.close().closeAllConnections();
  },

  /** Every breach of the security policy, and every script, style or font that failed. */
  async faults({ context }, use) {
    const faults = [];
    await context.exposeFunction("reportViolation", (violation) => faults.push(violation));
    await context.addInitScript(() =>
      addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI }) =>
        window.reportViolation(`${effectiveDirective} ${blockedURI}`),
      ),
    );
    context.on("weberror", (fault) => faults.push(fault.error().message));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    await use(faults);
  },
});
