import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openFigure, wake } from "../browser/support.js";
import { buildSite, copyWorkingTree } from "./scratch.js";
import { BASE, EXAMPLE_LESSON, expect, test } from "./support.js";
import { search } from "./tour.js";

test.use({ serviceWorkers: "block" });

test("the guide's example joins the outline and the search", async ({ page, site }) => {
  const [, title] = /^title: (.*)/m.exec(EXAMPLE_LESSON);
  await page.goto(`${site.url}lessons/`);
  await page.locator(".outline").getByText(title, { exact: true }).click();
  await expect(page.locator("h1")).toHaveText(title);
  const figure = await wake(page.getByRole("figure").first());
  const before = await figure.picture();
  await figure.press("Last step");
  await expect.poll(figure.picture).not.toEqual(before);
  expect(await search(page, site, title)).toContain(`${BASE}lessons/example/`);
});

test("a new puzzle file joins the picker", async ({ page, site }) => {
  const game = await openFigure(page, `${site.url}play/tents/`);
  await game.root.getByRole("button", { name: /^Zebra crossing/ }).click();
  await expect(game.drawing).toHaveAccessibleName(/2 rows/);
});

/** Builds only one page, after adding a file, and gives the reason that the build failed. */
async function failureOf(page, file, content) {
  const folder = copyWorkingTree(test.info().outputPath("project"));
  const [pages, lessons] = ["src/pages", "src/content/lessons"].map((path) => join(folder, path));
  for (const path of readdirSync(pages, { recursive: true }))
    if (path.endsWith(".astro") && path !== join(page)) rmSync(join(pages, path));
  for (const lesson of readdirSync(lessons)) rmSync(join(lessons, lesson));
  writeFileSync(join(folder, file), content);
  const { status, stderr } = await buildSite(folder);
  expect(status).not.toBe(0);
  return stderr;
}

test("a wrong prop fails the build, with the lesson and the cause", async () => {
  const lesson = `${EXAMPLE_LESSON}\n<TaxmanFigure title="Misspelt" n={6} mooves={[5]} />\n`;
  const failure = await failureOf("lessons/[slug].astro", "src/content/lessons/slip.mdx", lesson);
  expect(failure).toMatch(/lessons\/slip\b.*\n?.*mooves/);
});

test("a bad puzzle fails the build, with the file, the line and the cause", async () => {
  const failure = await failureOf("play/tents.astro", "public/puzzles/torn.txt", "3\n3\n7,1,O\n");
  expect(failure).toMatch(/public\/puzzles\/torn\.txt: line 3: .*row 7/i);
});
