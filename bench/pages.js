// The hash table lab, in Chromium.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "@playwright/test";
import { findChromium } from "../scripts/browser.mjs";
import { integersFrom, randomIntegers } from "../src/components/integers/integer-lists.ts";

const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
const row = (what, value, limit, unit) => ({
  what,
  target: `${limit}${unit}`,
  result: `${value.toFixed(1)}${unit}`,
  met: value <= limit,
});

/** Runs in the page: adds keys, and resolves to the milliseconds until they are drawn. */
async function addKeys(text) {
  const figure = document.querySelector("setpiece-figure");
  figure.querySelector("textarea").value = text;
  const start = performance.now();
  figure.querySelector("[value=add]").click();
  while (!figure.querySelector(".progress").hidden)
    await new Promise((done) => setTimeout(done, 5));
  const elapsed = performance.now() - start;
  figure.querySelector("textarea").value = "";
  return elapsed;
}

/** Runs in the page: the milliseconds of script, style and layout that each seek takes. */
async function timeSeeks(positions) {
  const scrubber = document.querySelector(".scrubber input");
  const times = [];
  for (const position of positions) {
    await new Promise((done) => setTimeout(done, 160));
    const start = performance.now();
    scrubber.value = position;
    scrubber.dispatchEvent(new Event("input"));
    document.querySelector(".stage .wide").getBBox();
    times.push(performance.now() - start);
  }
  return times;
}

async function load(browser, address, keys) {
  const page = await browser.newPage();
  await page.goto(`${address}lab/hash-table/`);
  await page.locator("setpiece-figure[data-ready]").waitFor();
  await page.locator("[name=keyType]").selectOption("integer");
  const devtools = await page.context().newCDPSession(page);
  async function megabytes() {
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await devtools.send("Runtime.getHeapUsage");
    return (usedSize + backingStorageSize) / 1e6;
  }
  const before = await megabytes();
  const time = await page.evaluate(addKeys, keys.join(" "));
  const total = await megabytes();
  const length = Number(await page.locator(".scrubber input").getAttribute("max"));
  return {
    time,
    total,
    added: total - before,
    length,
    seek: (positions) => page.evaluate(timeSeeks, positions),
  };
}

export default async function measure() {
  const server = spawn(process.execPath, ["lib/cli/main.js", "serve", "--port", "0"]);
  const [address] = /http\S+/.exec(await once(server.stdout, "data"));
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const drawn = await load(browser, address, integersFrom(1, 400));
    const steps = await drawn.seek(integersFrom(drawn.length - 60, 60));
    const small = await load(browser, address, randomIntegers(10_000, 1));
    const large = await load(browser, address, randomIntegers(100_000, 1));
    const seeks = await large.seek(randomIntegers(40, 1, large.length));
    return [
      row("A step at 397 buckets (median of 60)", percentile(steps, 0.5), 16, " ms"),
      row("A step at 397 buckets (95th percentile of 60)", percentile(steps, 0.95), 16, " ms"),
      row("A seek in a run of 100,000 keys (slowest of 40)", Math.max(...seeks), 100, " ms"),
      row("The page's heap with 100,000 keys", large.total, 300, " MB"),
      row("Time to add 100,000 keys, against 10,000", large.time / small.time, 12, "×"),
      row("Memory for 100,000 keys, against 10,000", large.added / small.added, 12, "×"),
    ];
  } finally {
    await browser.close();
    server.kill();
  }
}
