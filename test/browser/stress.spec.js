import { Random } from "../../src/engine/random.ts";
import { meddle, settle } from "./meddle.js";
import {
  expect,
  expectAccessible,
  LAPTOP,
  PAGES_WITH_FIGURES,
  PHONE,
  shapesOf,
  test,
  wake,
} from "./support.js";

const SEED = process.env.SEED ?? 310;
const ROUNDS = Number(process.env.ROUNDS ?? 2);
const ROLLS_A_ROUND = 45;
const WORDS = [
  ...["7", "3, 14, 25", "1..30", "12", "-5", "oak", "row + col", "3x3:aea,1,0,1,1,0,1"],
  ...["", " ", "0", "1.5", "1e3", "2147483648", "-2147483648", "1..", "1/0", '"', "}", "🌲"],
  ...["<img src=x onerror=throw(1)>", "__proto__", "x".repeat(1001)],
];
/** What a reader sees when a fault of ours leaks out. */
const LEAK = /NaN|\[object |Cannot read|is not a function|=undefined/;

test.use({ reducedMotion: "no-preference" });

for (const path of PAGES_WITH_FIGURES) {
  test(`${path} comes through careless use unharmed`, async ({ page }) => {
    const random = new Random(`${SEED} ${path}`);
    await page.goto(path);
    const figures = [];
    for (const root of await page.getByRole("figure").all()) figures.push(await wake(root));
    const log = [];
    const shake = async (rolls, only) => {
      const dice = Array.from({ length: rolls * figures.length }, () => random.fraction());
      log.push(...(await page.evaluate(meddle, { dice, words: WORDS, only })));
    };

    for (let round = 0; round < ROUNDS; round++) {
      await page.setViewportSize([LAPTOP, PHONE][round % 2].viewport);
      await shake(ROLLS_A_ROUND);
      await page.getByRole("button", { name: /light and dark/ }).dispatchEvent("click");
    }
    await shake(15, ["step", "scrub"]);
    await test.info().attach("acts", { body: log.join("\n") });
    await page.evaluate(settle);

    const pictures = () => page.locator(".stage svg:visible").evaluateAll(shapesOf);
    const used = await pictures();
    expect(used.flat().join("\n")).not.toMatch(LEAK);
    for (const said of await page.locator(".narration").allTextContents())
      expect(said).not.toMatch(LEAK);
    // Part-way off the screen, a figure's sticky toolbar passes over its controls.
    await page.evaluate(() => scrollTo({ top: 0, behavior: "instant" }));
    await expectAccessible(page);

    // A change of layout throws each drawing away, and starts again from an empty <svg>.
    const shapes = await page.locator(".stage svg:visible > :first-child").elementHandles();
    const last = page.viewportSize();
    await resize(page, last.width === PHONE.viewport.width ? LAPTOP.viewport : PHONE.viewport);
    await resize(page, last);
    for (const shape of shapes) expect(await shape.evaluate((it) => it.isConnected)).toBe(false);
    expect(await pictures()).toEqual(used);
  });
}

async function resize(page, viewport) {
  await page.setViewportSize(viewport);
  await page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
  );
}
