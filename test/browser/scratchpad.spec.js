import { retype } from "./handles.js";
import { expect, expectAccessible, openFigure, test } from "./support.js";

test("the assignment decides which set becomes garbage", async ({ page }) => {
  const figure = await openFigure(page, "/lessons/generators-and-mutators/");
  await figure.press("Next step", 2);
  await expect(figure.litLine).toContainText("if (!isShared) result.insert(member)");
  await figure.press("Last step");
  await expect(figure.drawing).toHaveAccessibleName(
    /setS refers to #3.*#1 holds \[1, 2, 3, 4\] and is garbage.*setS refers to #1.*#3 holds \[1, 3\] and is garbage/,
  );
});

test("a lost result is flagged, and its mend cures the program", async ({ page }) => {
  const figure = await openFigure(page, "/lessons/generators-and-mutators/", "A discarded result");
  await figure.press("Next step");
  await expect(figure.root.locator(".diagnostics li")).toHaveCount(1);
  await figure.root.getByRole("button", { name: /Keep the result/ }).click();
  await expect(figure.root.getByRole("textbox")).toContainText("odd = odd.minus(even);");
  await expect(figure.drawing).toHaveAccessibleName(/Output: \[1, 3, 5\]/);
  await expect(figure.root.locator(".diagnostics li")).toHaveCount(0);
});

test("the reader's program runs, and Start again brings the example back", async ({ page }) => {
  const figure = await openFigure(page, "/lab/sets/");
  await retype(figure, "var s = SetOfInt.range(1, 3);\nSystem.out.println(“<b>” + s);");
  await expect(figure.drawing.locator(".output")).toHaveText("<b>[1, 2, 3]");
  await figure.press("First step");
  await figure.press("Next step");
  await expect(figure.root.locator(".cm-line.lit")).toHaveText("var s = SetOfInt.range(1, 3);");
  await figure.press("Start again");
  await expect(figure.root.getByRole("textbox")).toContainText("same.insert(9);");
  await figure.press("Undo");
  await expect(figure.root.getByRole("textbox")).toContainText("<b>");
});

for (const [fault, line, message, tag = []] of [
  ["a syntax error", "int n = 1", /semicolon/],
  ["an unknown name", "sett.insert(2);", /Did you mean set\?/, "@thorough"],
  ["an unsupported construct", "int[] a = {1};", /[Aa]rray/, "@thorough"],
  ["a call on null", "set = null; set.size();", /null/],
  ["an endless loop", "while (true) set.size();", /10,000/, "@thorough"],
]) {
  test(
    `${fault} is explained at its line, after the steps before it`,
    { tag },
    async ({ page }) => {
      const figure = await openFigure(page, "/lab/sets/");
      await retype(figure, `SetOfInt set = SetOfInt.of(1);\n${line}\n`);
      const problem = figure.root.locator(".diagnostics .error");
      await expect(problem).toContainText("Line 2.");
      await expect(problem).toContainText(message);
      await expect(figure.drawing).toHaveAccessibleName(/#1 holds \[1\]/);
      await expectAccessible(page);
    },
  );
}

test("a generator's operands can be edited", async ({ page }) => {
  const figure = await openFigure(page, "/lessons/sets/", "Minus, member by member");
  await figure.root.getByRole("textbox", { name: "a" }).fill("-1..2 8");
  await figure.press("Run");
  await expect(figure.drawing).toHaveAccessibleName(/#1 holds \[-1, 0, 1, 2, 8\]/);
  await figure.finish();
  await expect(figure.drawing).toHaveAccessibleName(/#3 holds \[-1, 0, 1\]/);
  await figure.root.getByRole("textbox", { name: "b" }).fill("two");
  await figure.press("Run");
  await expect(figure.complaint).toHaveText("“two” is not an integer.");
});
