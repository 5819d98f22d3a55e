import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, expectAccessible, LAPTOP, PAGES, PHONE, test, wake } from "./support.js";

const BYTES_ON_LOAD = 40_000;
const BYTES_SCROLLED = 80_000;

for (const screen of [PHONE, LAPTOP]) {
  test.describe(`at ${screen.viewport.width} px`, () => {
    test.use(screen);
    for (const path of PAGES) {
      test(`${path} is light, self-contained and accessible`, async ({ page, baseURL }) => {
        const [faults, scripts] = [[], []];
        page.on(
          "request",
          (request) => request.url().startsWith(baseURL) || faults.push(request.url()),
        );
        page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
        page.on(
          "response",
          (response) => response.url().endsWith(".js") && scripts.push(response.body()),
        );
        const gzipped = async () =>
          (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);

        await page.goto(path, { waitUntil: "networkidle" });
        scripts.push((await page.locator("script:not([src])").allTextContents()).join(""));
        expect(await gzipped()).toBeLessThanOrEqual(BYTES_ON_LOAD);
        for (const figure of await page.getByRole("figure").all()) await wake(figure);
        expect(await gzipped()).toBeLessThanOrEqual(BYTES_SCROLLED);

        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
          screen.viewport.width,
        );
        await expectAccessible(page);
        expect(faults).toEqual([]);
      });
    }
  });
}

test("every link within the site leads to a page, and to a place on it", () => {
  const read = (path) => readFileSync(`dist${path.replace(/\/$/, "/index.html")}`, "utf8");
  const links = PAGES.flatMap((path) => [
    ...read(path).matchAll(/<a [^>]*href="(\/[^"#?]*)(?:#([^"]*))?/g),
  ]);
  const broken = links.filter(
    ([, path, id]) => !PAGES.includes(path) || (id && !read(path).includes(`id="${id}"`)),
  );
  expect(links.length).toBeGreaterThan(PAGES.length);
  expect(broken.map(([link]) => link)).toEqual([]);
});

test("Next leads through the lessons of the outline, and Previous leads back", async ({ page }) => {
  await page.goto("/");
  const titles = await page.locator(".outline .title").allTextContents();
  await page.locator(".outline .title").first().click();
  for (const title of titles.slice(1)) {
    await page.locator("a[rel=next]").click();
    await expect(page.locator("h1")).toHaveText(title);
  }
  await expect(page.locator("a[rel=next]")).toHaveCount(0);
  await page.locator("a[rel=prev]").click();
  await expect(page.locator("h1")).toHaveText(titles.at(-2));
});

test("a wrong address gets the 404 page", async ({ page }) => {
  expect((await page.goto("/no/such/page/")).status()).toBe(404);
  await expect(page.getByRole("link", { name: "home page" })).toBeVisible();
});

test("the chosen theme outlasts the page", async ({ page }) => {
  await page.goto("/lessons/");
  await page.getByRole("button", { name: "Switch between light and dark" }).click();
  await page.goto("/");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });
  test("a figure still shows its first frame", async ({ page }) => {
    await page.goto("/lessons/rehashing/");
    await expect(page.getByRole("img", { name: /11 buckets holds 6/ }).first()).toBeVisible();
  });
});
