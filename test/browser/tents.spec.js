import { expect, expectAccessible, openFigure, test } from "./support.js";

test("the handout's puzzle is played to a win", async ({ page }) => {
  const game = await openFigure(page, "/play/tents/");
  for (const cell of ["0,0", "0,2", "2,0", "2,0", "2,1"]) await game.target(cell).click();
  await expect(game.drawing).toContainText("Solved!");
  await game.press("Check the board");
  await game.finish();
  await expect(game.sentence).toHaveText("checkStatus returns 1: solved. Every rule holds.");
});

test("a broken rule is marked on its cells and named", async ({ page }) => {
  const game = await openFigure(page, "/play/tents/");
  for (const cell of ["0,0", "1,1"]) await game.target(cell).click();
  await expect(game.drawing).toContainText("Tents may not touch");
  await expect(game.root.getByRole("button", { name: /breaks a rule/ })).toHaveCount(2);
  await game.finish();
  await expectAccessible(page);
});

test("a check steps through its probes", async ({ page }) => {
  const game = await openFigure(page, "/lessons/tents/", "A check, probe by probe");
  await game.press("Next step", 2);
  await expect(game.sentence).toContainText("Is there a tent at <0,1>? No");
  await expect(game.litLine).toContainText("this.grid.has(pos, symbol)");
});

test("a board that only the simple rules accept says so", async ({ page }) => {
  const game = await openFigure(page, "/lessons/tents/", "One tent for two trees");
  await game.target("1,1").click();
  await expect(game.drawing).toContainText("The classic rules would refuse it");
  await game.root.getByLabel("Rules").selectOption("classic");
  await expect(game.drawing).toContainText("1 tree needs a tent");
});
