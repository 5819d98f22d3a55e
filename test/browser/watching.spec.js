// Stepping, playing and watching a solver never change the reader's data.
import { openLab, openTents } from "./handles.js";
import { expect, openFigure, savedWork, test } from "./support.js";

const HANDOUT_GAME = [17, 15, 14, 12, 18, 16];

test("an action during playback follows every key that was asked for", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const lab = await openLab(page);
  await lab.act("Add", "100, -25, 8, 61");
  await lab.act("Find", "61");
  await lab.finish();
  await expect(lab.sentence).toContainText("Found 61");
  await expect(lab.drawing).toHaveAccessibleName(/holds 9\./);
});

test("a list of four keys plays within six seconds", async ({ page }) => {
  await page.clock.install();
  const lab = await openLab(page);
  await lab.act("Add", "100, -25, 8, 61");
  await expect(lab.button("Pause")).toBeVisible();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 6000));
  await page.clock.runFor(6000);
  await expect(lab.root.locator(".position")).toHaveText(/^(\d+) \/ \1$/);
});

test("stepping back cuts off later keys only with Continue from here", async ({ page }) => {
  const lab = await openLab(page, "Presets and files");
  await lab.press("1 to 70");
  await lab.scrubber.fill("20");
  await lab.act("Find", "70");
  await lab.finish();
  await expect(lab.sentence).toContainText("Found 70");

  await lab.press("First step");
  await lab.press("Next step");
  await lab.press("Continue from here");
  await expect(lab.drawing).toHaveAccessibleName(/holds 1\./);
  await lab.press("Undo");
  await expect(lab.drawing).toHaveAccessibleName(/holds 70\./);
});

test("a pick during the last one's steps follows it", async ({ page }) => {
  const game = await openFigure(page, "/play/taxman/");
  await game.howItWorks.check();
  for (const k of [17, 15]) await game.target(k).click();
  await game.press("First step");
  await game.target(14).click();
  expect((await savedWork(page, "taxman.game")).texts).toEqual(['{"n":18,"moves":[17,15,14]}']);
});

test("picks after a demonstration are the reader's, and are saved and reviewed", async ({
  page,
}) => {
  let game = await openFigure(page, "/play/taxman/");
  await game.press("Watch a perfect game");
  await expect(game.sentence).toContainText("A perfect game");
  for (const k of HANDOUT_GAME) await game.target(k).click();
  await expect(game.sentence).toContainText("You won, 92 to 79.");
  await expect(game.root.locator(".review p")).toHaveText("2 moves cost 19 in all.");
  game = await openFigure(page, "/play/taxman/");
  await expect(game.sentence).toContainText("You won, 92 to 79.");
  await expect(game.root.locator(".record")).toHaveText("Your best on 18: 92");
});

test("turning on How it works during the review leaves the review to finish", async ({ page }) => {
  const { promise: isReleased, resolve: release } = Promise.withResolvers();
  await page.route(/worker.*\.js/, (route) => isReleased.then(() => route.continue()));
  const game = await openFigure(page, "/play/taxman/");
  for (const k of HANDOUT_GAME) await game.target(k).click();
  await expect(game.root.getByText("Reviewing your game…")).toBeVisible();
  await expect(game.button("Hint")).toBeHidden();
  await game.howItWorks.check();
  release();
  await expect(game.root.locator(".review p")).toHaveText("2 moves cost 19 in all.");
});

test("an edit leaves trial tents as moves", async ({ page }) => {
  const game = await openTents(page, "Birch hollow");
  await game.target("4,4").click();
  await game.root.locator("summary", { hasText: "Edit the board" }).click();
  await game.target("row 0").click();
  const { puzzle, moves } = JSON.parse((await savedWork(page, "tents.game")).texts[0]);
  expect([puzzle.tents, moves]).toEqual([[], [{ action: "pitch", cell: { row: 4, col: 4 } }]]);
  await game.press("Start again");
  await expect(game.target("4,4")).toHaveAccessibleName(/empty/);
});

test("after Back to my game, Undo takes back the reader's move", async ({ page }) => {
  const game = await openTents(page, "Birch hollow");
  await game.target("4,4").press("g");
  await game.press("Watch the solver");
  await game.press("Back to my game");
  await expect(game.grass).toHaveCount(1);
  await game.press("Undo");
  await expect(game.grass).toHaveCount(0);
  await expect(game.button("Watch the solver")).toBeVisible();
});

test("a change of settings adds no key of the example that was not run", async ({ page }) => {
  const lab = await openLab(page, "Settings");
  await lab.root.getByLabel("Compare with a second table").check();
  await expect(lab.drawing).toHaveAccessibleName(/holds 5\..*holds 5\./);
});
