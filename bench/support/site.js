import { chromium } from "@playwright/test";
import { findChromium } from "../../scripts/browser.mjs";
import { startServer } from "../../test/release/scratch.js";

/** Gives `measure` a way to open pages of the built site in Chromium, each with empty storage. */
export async function withSite(measure) {
  const server = await startServer("lib/cli/main.js");
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    return await measure(() => browser.newPage({ baseURL: server.url, serviceWorkers: "block" }));
  } finally {
    await browser.close();
    await server.stop();
  }
}
