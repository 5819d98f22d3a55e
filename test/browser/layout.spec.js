import { expect, LAPTOP, openFigure, PHONE, test } from "./support.js";

const TABLET = { viewport: { width: 768, height: 1024 } };
/** A laptop's window at 200%, which is also about the shape of a phone on its side. */
const ZOOMED = { viewport: { width: 640, height: 400 } };

const bottomOf = (part) => part.evaluate((element) => element.getBoundingClientRect().bottom);
const topOf = (part) => part.evaluate((element) => element.getBoundingClientRect().top);

/** Menus that are narrower than their longest choice. */
function squeezedMenus() {
  return [...document.querySelectorAll("select")]
    .filter((menu) => {
      const width = menu.offsetWidth;
      menu.style.cssText = "position: absolute; width: auto; max-width: none";
      const isSqueezed = menu.offsetWidth > width + 1;
      menu.style.cssText = "";
      return isSqueezed;
    })
    .map((menu) => menu.ariaLabel ?? menu.name);
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a game opens with its whole board clear of the controls", async ({ page }) => {
    for (const path of ["/play/taxman/", "/play/tents/"]) {
      await page.goto(path);
      const lastCell = page.locator(".stage svg:visible :is(.tile, .cell)").last();
      expect(await bottomOf(lastCell)).toBeLessThanOrEqual(await topOf(page.locator(".desk")));
    }
  });

  test("a figure scrolls into view with its question and drawing before its controls", async ({
    page,
  }) => {
    await page.goto("/lessons/linked-lists/");
    const figure = page
      .getByRole("figure")
      .filter({ has: page.locator(".prediction") })
      .first();
    const question = figure.locator(".prediction");
    await question.evaluate((element) => element.scrollIntoView({ block: "end" }));
    expect(await topOf(figure.locator(".desk"))).toBeGreaterThan((await bottomOf(question)) + 48);
  });
});

test.describe("on the narrowest phone", () => {
  test.use({ viewport: { width: 320, height: 568 } });

  test("no long heading or wide table scrolls the page sideways", async ({ page }) => {
    for (const path of ["/lessons/taxman/", "/lessons/separate-chaining/"]) {
      await page.goto(path);
      await page.evaluate(() => document.fonts.ready);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    }
  });
});

test.describe("on a tablet", () => {
  test.use(TABLET);

  test("no menu is cut short", async ({ page }) => {
    for (const path of ["/lessons/sets/", "/lab/hash-table/"]) {
      await page.goto(path);
      await page.locator(".drawer").evaluateAll((all) => all.forEach((each) => (each.open = true)));
      await expect(page.locator("select:visible")).not.toHaveCount(0);
      expect(await page.evaluate(squeezedMenus)).toEqual([]);
    }
  });
});

test.describe("zoomed to 200%", () => {
  test.use(ZOOMED);

  test("the header and the glossary's letters take one line each", async ({ page }) => {
    await page.goto("/glossary/");
    for (const part of [".masthead", "main nav"])
      expect((await page.locator(part).boundingBox()).height).toBeLessThan(56);
  });

  test("a drawing is on screen with its sentence and controls", async ({ page }) => {
    await page.goto("/lab/hash-table/");
    await page.locator(".desk").evaluate((desk) => desk.scrollIntoView({ block: "end" }));
    for (const part of [".stage .wide .bucket", ".sentence", ".transport"])
      await expect(page.locator(part).first()).toBeInViewport({ ratio: 1 });
  });
});

test.describe("on a laptop", () => {
  test.use(LAPTOP);

  test("a tall figure is projected without scrolling", async ({ page }) => {
    const figure = await openFigure(page, "/lessons/taxman/", "A turn on the heap");
    await figure.press("Full screen");
    await expect(figure.button("Leave full screen")).toBeVisible();
    await expect(figure.root.locator(".inputs")).toBeInViewport({ ratio: 0.99 });
  });

  test("a heading prints clear of its figure", async ({ page }) => {
    await page.emulateMedia({ media: "print" });
    for (const path of ["/", "/play/tents/"]) {
      await page.goto(path);
      const summary = page.locator("h1 + p");
      expect(await bottomOf(summary)).toBeLessThanOrEqual(await topOf(page.getByRole("figure")));
    }
  });
});
