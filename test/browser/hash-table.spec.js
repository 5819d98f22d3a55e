import { expect, openFigure, test } from "./support.js";

test("a rehash steps forward, and back through the very same pictures", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const figure = await openFigure(page, "/lessons/rehashing/", "The add that tips it over");
  const pictures = [];
  const story = [];
  for (let left = Number(await figure.scrubber.getAttribute("max")); left > 0; left--) {
    pictures.push(await figure.picture());
    await figure.press("Next step");
    story.push(
      `${await figure.sentence.innerText()} @ ${(await figure.litLine.innerText()).trim()}`,
    );
  }
  expect(story).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/7 ÷ 5 = 1.40. That is above 1.2.* @ const crowded/),
      "23 is prime. That is the new size. @ return candidate;",
      expect.stringMatching(/25 moves from bucket 3 to bucket 2. @ const index = Math.abs/),
    ]),
  );
  await expect(figure.drawing).toHaveAccessibleName(/23 buckets holds 7.*Bucket 2: 25\./);

  for (const picture of pictures.reverse()) {
    await figure.press("Step back");
    expect(await figure.picture()).toEqual(picture);
  }
});

test("stepping faster than the animation strands nothing", async ({ page }) => {
  const figure = await openFigure(page, "/lessons/rehashing/", "The add that tips it over");
  const opening = await figure.picture();
  await figure.press("Last step");
  await figure.press("Step back", 7);
  await figure.press("Next step", 2);
  await figure.press("First step");
  await expect.poll(figure.picture).toEqual(opening);
});

test("the reader's own keys are added, found, removed and undone", async ({ page }) => {
  const figure = await openFigure(page, "/lab/hash-table/");
  const act = async (method, keys) => {
    await figure.root.getByRole("textbox", { name: "Keys" }).fill(keys);
    await figure.press(method);
    await figure.finish();
  };
  await act("Add", "-4");
  await expect(figure.drawing).toHaveAccessibleName(/Bucket 4: -4\./);
  await act("Find", "-4");
  await expect(figure.sentence).toHaveText("Found -4, after 1 comparison.");
  await act("Remove", "-4");
  await expect(figure.drawing).toHaveAccessibleName(/holds 5\./);
  await figure.press("Undo");
  await expect(figure.drawing).toHaveAccessibleName(/holds 6\./);

  await figure.root.getByLabel("Keys are").selectOption("string");
  await act("Add", "<b>é</b>, Bob");
  await expect(figure.drawing).toHaveAccessibleName(/<b>é<\/b>/);
  await expect(figure.drawing).toHaveAccessibleName(/Bucket 8:.* Bob/);
  await expect(figure.root.locator("b")).toHaveCount(0);
});

test("a bad key is named, and stays in its field", async ({ page }) => {
  const figure = await openFigure(page, "/lab/hash-table/");
  const field = figure.root.getByRole("textbox", { name: "Keys" });
  await field.fill("1, 2147483648");
  await field.press("Enter");
  await expect(figure.complaint).toContainText("“2147483648” does not fit in 32 bits");
  await expect(field).toHaveValue("1, 2147483648");
  await expect(figure.drawing).toHaveAccessibleName(/holds 5\./);
});
