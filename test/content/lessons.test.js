// Pins what the lessons' prose says about their figures.
import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Position, SetOfInt } from "../../src/engine/index.ts";
import { runProgram } from "../../src/engine/java/run-program.ts";

const lessons = globSync("src/content/lessons/*.mdx")
  .map((file) => readFileSync(file, "utf8"))
  .join("");
const programs = new Map(
  [...lessons.matchAll(/<Scratchpad\s+title="(.+?)"[^`]+`([^`]+)`/g)].map(([, title, code]) => [
    title,
    code,
  ]),
);

function outcomeOf(code) {
  const words = runProgram(code).steps.map((step) => {
    if (step.kind === "print") return step.text.trim();
    if (step.kind === "garbage") return `garbage(${step.ids})`;
    return step.kind === "fail" ? "fails" : "";
  });
  return words.filter(Boolean).join(" ");
}

test("every scratchpad prints, drops and fails as its lesson says", () => {
  expect(
    Object.fromEntries([...programs].map(([title, code]) => [title, outcomeOf(code)])),
  ).toEqual({
    "Duplicates vanish": "[1, 2, 3, 5] 4 false",
    "Summing with an iterator": "garbage(2) 15",
    "== and equals": "false true true",
    "Empty is not null": "0 fails",
    "A parameter is an alias": "garbage(2) [1, 2, 3]",
    "The last arrow": "garbage(2) garbage(1)",
    "What final does not do": "[2, 3, 4] fails",
    "A discarded result": "garbage(3) [1, 2, 3, 4, 5, 6]",
    "A chain and its temporary": "garbage(1,4) [2, 3]",
  });
});

test("calling next() twice in the sum runs off the end", () => {
  const code = programs
    .get("Summing with an iterator")
    .replace("it.next()", "it.next() * it.next()");
  expect(outcomeOf(code)).toBe("fails");
});

test("a thousand unions copy about half a million members", () => {
  let [set, copied] = [new SetOfInt(), 0];
  for (let member = 1; member <= 1000; member++) {
    set = set.union(SetOfInt.of(member));
    copied += set.size();
  }
  expect(copied).toBe(500_500);
});

test("the Tents lesson quotes Position's own hash code", () => {
  expect(lessons).toContain(`\`${new Position(1, 0).hashCode()} * row + col\``);
});
