// Provides the browsers for the tests, which are never skipped.
import { attempt, fail, findOnPath } from "./shell.mjs";

export function findChromium() {
  // The headless shell runs the tests in two thirds of the time.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  return process.env.CHROME_PATH ?? names.map(findOnPath).find(Boolean);
}

export function provideChromium(installWithPlaywright) {
  if (findChromium()) return;
  console.log("No Chromium on PATH or in CHROME_PATH: installing one.");
  const canUseApt = process.getuid?.() === 0 && findOnPath("apt-get");
  const installed = canUseApt
    ? attempt("apt-get", "update", "-qq") &&
      ["chromium-headless-shell", "chromium"].some((name) =>
        attempt("apt-get", "install", "-qqy", "--no-install-recommends", name),
      )
    : installWithPlaywright();
  if (!installed) fail("The browser tests need Chromium. Install it, or set CHROME_PATH.");
}

export function findFirefox() {
  return (
    process.env.FIREFOX_PATH ??
    ["firefox", "firefox-esr"].map(findOnPath).find(Boolean) ??
    fail("These tests need Firefox. Install it, or set FIREFOX_PATH.")
  );
}
