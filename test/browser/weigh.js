import { gzipSync } from "node:zlib";

export const MOST_BYTES = { onLoad: 40_000, awake: 80_000 };

/** Opens a page, and gives its gzipped JavaScript on load and then with every figure awake. */
export async function weigh(page, path) {
  const scripts = [];
  page.on(
    "response",
    (response) => response.url().endsWith(".js") && scripts.push(response.body()),
  );
  const gzipped = async () =>
    (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);

  await page.goto(path, { waitUntil: "networkidle" });
  scripts.push((await page.locator("script:not([src])").allTextContents()).join(""));
  const onLoad = await gzipped();
  await page.evaluate(wakeEveryFigure);
  return { onLoad, awake: await gzipped() };
}

/** Runs in the page. Scrolls to each figure in turn, and waits until it is ready. */
export async function wakeEveryFigure() {
  for (const figure of document.querySelectorAll("setpiece-figure")) {
    figure.scrollIntoView({ behavior: "instant" });
    while (!figure.matches("[data-ready]")) await new Promise(requestAnimationFrame);
  }
}
