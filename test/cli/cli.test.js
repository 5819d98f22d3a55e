import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const MAIN = "src/cli/main.ts";
const HANDOUT = "public/puzzles/handout.txt";
const setpiece = (args, input = "") =>
  spawnSync(process.execPath, [MAIN, ...args], { input, encoding: "utf8" });

test("a piped game of Taxman is played to its verdict", () => {
  const { stdout, status } = setpiece(["taxman", "play"], "18\n17\n15\n14\n12\n18\n16\n");
  expect(stdout).toMatch(/Income: 92; Taxes Paid: 79\nActive numbers: \[\]\n\nYou won!\n$/);
  expect(status).toBe(0);
});

test("a console ends quietly when its input does", () => {
  expect(setpiece(["tents", "play", HANDOUT], "2\n0\n")).toMatchObject({ status: 0, stderr: "" });
});

test("a finished console exits although its input is still open", async () => {
  const child = spawn(process.execPath, [MAIN, "tents", "play", HANDOUT]);
  child.stdin.write("1\n");
  expect(await once(child, "exit")).toEqual([0, null]);
});

test("check reports a file or a game ID, under either rules", () => {
  expect(setpiece(["tents", "check", HANDOUT]).stdout).toContain(
    "Status: unfinished (simple rules)",
  );
  const report = setpiece(["tents", "check", "3x1:__!__,0,1,0,1", "--rules", "simple", "--json"]);
  expect(JSON.parse(report.stdout)).toMatchObject({ cols: 3, status: "solved", problems: [] });
});

test("solve gives the best game from a position, and says when it is not proved", () => {
  const best = JSON.parse(setpiece(["taxman", "solve", "18", "--after", "17,15", "--json"]).stdout);
  expect(best).toMatchObject({ income: 102, proved: true, upperBound: 102 });
  expect(setpiece(["taxman", "solve", "992", "--seconds", "0"]).stdout).toContain("Time ran out");
});

test("a generated puzzle depends on its seed, and has one solution", () => {
  const generate = (seed) =>
    setpiece(["tents", "generate", "5x7", "--difficulty", "tricky", "--seed", seed]).stdout.trim();
  const id = generate("oak");
  expect([id.startsWith("7x5:"), generate("oak") === id, generate("elm") === id]).toEqual([
    true,
    true,
    false,
  ]);
  expect(setpiece(["tents", "solve", id]).stdout).toContain("This is the only solution.");
});

test("--version is the package's", () => {
  expect(setpiece(["--version"]).stdout.trim()).toBe(
    JSON.parse(readFileSync("package.json")).version,
  );
});

test.each([
  [["tents", "check", "missing.txt"], "no such file"],
  [["tents", "check", "public"], "it is a folder"],
  [["tents", "check", "8x8dt#123"], "random seed"],
  [["tents", "check", HANDOUT, "--rules", "hard"], "simple, classic"],
  [["serve", "--port", "99999"], "from 0 to 65,535"],
  [["taxman", "solve", "1001"], "from 1 to 1,000"],
  [["taxman", "solve", "18", "--after", "17,13"], "13"],
  [["tents", "generate", "51x5"], "50 × 50"],
  [["tents", "generate", "5x5", "--format", "picture"], "counts"],
  [["taxmen"], "unknown command 'taxmen'"],
])("%j fails in one line that says %j", (args, cause) => {
  const { status, stdout, stderr } = setpiece(args);
  expect([status, stdout, stderr.trim().split("\n")]).toEqual([
    1,
    "",
    [expect.stringContaining(cause)],
  ]);
});
