// Provides the browsers for the tests, which are never skipped.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { canUseApt, fail, findOnPath, installFromApt, installFromConda, root } from "./shell.mjs";

const firefoxFolder = join(root, ".toolchain", "firefox");
const keptFirefox = join(firefoxFolder, "bin", "firefox");

export function findChromium() {
  // The headless shell runs the tests in two thirds of the time.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  return process.env.CHROME_PATH ?? names.map(findOnPath).find(Boolean);
}

export function provideChromium(installWithPlaywright) {
  if (findChromium()) return;
  console.log("No Chromium on PATH or in CHROME_PATH: installing one.");
  const installed = canUseApt()
    ? installFromApt("chromium-headless-shell", "chromium")
    : installWithPlaywright();
  if (!installed) fail("The browser tests need Chromium. Install it, or set CHROME_PATH.");
}

export function findFirefox() {
  return (
    process.env.FIREFOX_PATH ??
    ["firefox", "firefox-esr"].map(findOnPath).find(Boolean) ??
    (existsSync(keptFirefox) ? keptFirefox : undefined)
  );
}

export function provideFirefox() {
  if (findFirefox()) return;
  console.log("No Firefox on PATH or in FIREFOX_PATH: installing one.");
  const installed =
    (canUseApt() && installFromApt("firefox-esr")) || installFromConda(firefoxFolder, "firefox");
  if (!installed) fail("These tests need Firefox. Install it, or set FIREFOX_PATH.");
}
