import { expect, expectAccessible, openFigure, PHONE, test } from "./support.js";

test("the handout's game is played to a win", async ({ page }) => {
  const game = await openFigure(page, "/play/taxman/");
  for (const k of [17, 15, 14, 12, 18, 16]) await game.target(k).click();
  await expect(game.sentence).toHaveText("You won, 92 to 79.");
  await game.press("Step back", 2);
  await expect(game.sentence).toContainText("residual tax: [10, 11, 13]");
  await expectAccessible(page);
});

test("a pick is previewed, refused with its reason, undone and redone", async ({ page }) => {
  const game = await openFigure(page, "/play/taxman/");
  await game.target(15).hover();
  await expect(game.drawing).toContainText("1, 3 and 5, worth 9");
  await game.target(15).click();
  await game.target(7).click();
  await expect(game.complaint).toHaveText("7 has no active proper divisor to pay as tax.");
  await game.press("Undo");
  await expect(game.drawing).toHaveAccessibleName(/Income 0, taxes 0/);
  await game.press("Redo");
  await expect(game.drawing).toHaveAccessibleName(/Income 15, taxes 9/);
});

test("a game is won by keyboard alone", async ({ page }) => {
  const game = await openFigure(page, "/play/taxman/");
  await game.root.getByLabel("Numbers 1 to").fill("4");
  await page.keyboard.press("Enter");
  await game.target(1).focus();
  for (const key of ["ArrowRight", "ArrowRight", "Enter", "ArrowRight", "Space"])
    await page.keyboard.press(key);
  await expect(game.sentence).toHaveText("You won, 7 to 3.");
});

test.describe("on a touch screen", () => {
  test.use({ ...PHONE, hasTouch: true });
  test("the first tap previews a number and the second takes it", async ({ page }) => {
    const game = await openFigure(page, "/play/taxman/");
    await game.target(17).tap();
    await expect(game.drawing).toContainText("Take 17");
    await expect(game.drawing).toHaveAccessibleName(/Income 0/);
    await game.target(17).tap();
    await expect(game.drawing).toHaveAccessibleName(/Income 17/);
  });
});
