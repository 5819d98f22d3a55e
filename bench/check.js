// Checking the sample project, with its faults and without, in Node and on the page.
import { checkProject } from "../src/checker/projects/check-project.ts";
import { loadCompiler, loadModels } from "../src/cli/load-compiler.ts";
import { CORRECT, FAULTY, uploadsOf } from "../test/components/practice/check/sample-files.js";
import { atMost, cpuClock } from "./support/measures.js";
import { withSite } from "./support/site.js";

const FIRST = ["The first finding in a faulty project", 2];
const WHOLE = ["A whole correct project", 5];

/** Seconds of CPU time, from loading the compiler until the first finding or the end. */
async function timeInNode(files) {
  const start = cpuClock();
  const workspace = { compiler: await loadCompiler(), files, models: loadModels() };
  for (const { report } of checkProject(workspace)) if (report?.verdict === "fail") break;
  return (cpuClock() - start) / 1000;
}

/** Runs in the page: the seconds from choosing the files until something is on show. */
async function timeUntil(selector) {
  await new Promise((chosen) => addEventListener("change", chosen, { capture: true }));
  const start = performance.now();
  while (!document.querySelector(selector)) await new Promise((done) => setTimeout(done, 10));
  return (performance.now() - start) / 1000;
}

/** Nothing is loaded ahead, as it would be while a reader looked for their files. */
async function timeOnPage(page, files, selector) {
  await page.goto("/check/");
  await page.locator(".intake:enabled").waitFor();
  const time = page.evaluate(timeUntil, selector);
  await page.getByLabel("Choose files or a zip").setInputFiles(uploadsOf(files));
  return time.finally(() => page.close());
}

const row = ([what, limit], where, seconds) => atMost(`${what}, ${where}`, seconds, limit, " s");

export default async () => [
  row(FIRST, "in Node", await timeInNode(FAULTY)),
  row(WHOLE, "in Node", await timeInNode(CORRECT)),
  ...(await withSite(async (newPage) => [
    row(FIRST, "on the page", await timeOnPage(await newPage(), FAULTY, ".finding")),
    row(
      WHOLE,
      "on the page",
      await timeOnPage(await newPage(), CORRECT, ".check[data-state=done]"),
    ),
  ])),
];
