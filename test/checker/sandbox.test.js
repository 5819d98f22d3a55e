import { expect, test } from "vitest";
import { plainText } from "../../src/engine/sentence.ts";
import { check } from "../support/check.js";
import { change, COMPLETED, starterOf } from "./solutions.js";

const LINE = 16;
/** Checks a Taxman whose turn begins with these statements, on line 16. */
const checkTurn = (statements) =>
  check("taxman-turn", change(starterOf("taxman-turn"), [/\/\/ TODO.*/, statements]));

test.each([
  ["a syntax error", "k = (1;", /syntax error/, /Line 16: Unexpected token/, /bracket/],
  ["a Java declaration", "int tax = 0;", /syntax error/, /Line 16/, /looks like Java/],
  ["a Java cast", "const half = (int) k / 2;", /syntax error/, /Line 16/, /Java cast/],
  ["a Java array", "const all = new SetOfInt[k];", /exception/, /Line 16/, /new Array/],
  ["Java's println", "System.out.println(k);", /exception/, /System/, /console.log/],
  ["hashCode on a number", "k.hashCode();", /exception/, /not a function/, /hashCodeOf/],
  ["isEmpty on a list", "[k].isEmpty();", /exception/, /not a function/, /size\(\)/],
  [
    "a name declared twice",
    "let a; let a;",
    /syntax error/,
    /Line 16: .*redefinition/,
    /already declared/,
  ],
  ["a field without this", "active.size();", /exception/, /ReferenceError/, /`this.`/],
  ["a null reference", "null.size();", /exception/, /TypeError/, /NullPointer/],
  ["endless recursion", "this.choose(k);", /too deeply/, /stack overflowed/, /calls itself/],
  ["an endless loop", "for (;;) try { while (k) k++; } catch {}", /too long/, /2 seconds/, /loop/],
  [
    "runaway memory",
    "for (const a = []; ; ) a.push(new ArrayBuffer(1e6));",
    /memory/,
    /32 MB/,
    /loop/,
  ],
])("%s gets a plain message", async (_, statements, headline, detail, hint) => {
  const report = await checkTurn(statements);
  expect(report.passed).toBe(false);
  expect(report.headline).toMatch(headline);
  expect(plainText(report.detail)).toMatch(detail);
  expect(report.hint).toMatch(hint);
});

test("memory that runs out with no room for an error is still reported as memory", async () => {
  const report = await check(
    "position",
    "const big = new ArrayBuffer(2e7); for (let a; ; ) a = { a };",
  );
  expect(report.headline).toMatch(/memory/);
});

test("an exception inside the library is traced to the learner's line and operation", async () => {
  const { line, detail, comparison } = await checkTurn("console.log(k); this.active.insert(0.5);");
  expect(line).toBe(LINE);
  expect(plainText(detail)).toMatch(/0.5 is not a 32-bit integer/);
  expect(comparison.steps.at(-1).label).toMatch(/^choose/);
  expect(comparison.steps.at(-1).yours.printed).toEqual(["4"]);
});

test("a loop that never ends only in a long list is shown on the shortest such list", async () => {
  const code = change(COMPLETED["simple-list"], [
    "this.length++;",
    "while (this.length === 4); $&",
  ]);
  const { headline, comparison } = await check("simple-list", code);
  expect(headline).toMatch(/too long/);
  expect(comparison.opensAt).toBe(5);
});

test.each([
  ["", /must export Position/],
  ["export class Position {}", /must have the method equals/],
  ['throw "oops";', /It threw "oops"/],
  ['import { x } from "elsewhere"; x();', /Only "setpiece"/],
  ["export class Position {", /Line 1/],
])("the code %j is refused in words", async (code, detail) => {
  expect(plainText((await check("position", code)).detail)).toMatch(detail);
});

test("the code sees nothing of its host, and what it prints comes back with the step", async () => {
  const names = ["fetch", "self", "document", "postMessage", "process", "setTimeout"];
  const { comparison } = await checkTurn(
    `console.log({ k }, ${names.map((name) => `typeof ${name}`)});`,
  );
  expect(comparison.steps.at(-1).yours.printed).toEqual([
    `{"k":4}${" undefined".repeat(names.length)}`,
  ]);
});

test("a variable outside the class starts afresh in each trial", async () => {
  const code = change(
    COMPLETED["simple-list"],
    [/this\.length/g, "total"],
    ["class Node", "let total = 0; $&"],
  );
  expect((await check("simple-list", code)).passed).toBe(true);
});
