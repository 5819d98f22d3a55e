import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { readFragment } from "../../src/engine/link-fragment.ts";

const folder = mkdtempSync(join(tmpdir(), "setpiece-"));
afterAll(() => rmSync(folder, { recursive: true }));
const POSITION = readFileSync("src/engine/java/Position.java", "utf8");

function check(text, ...flags) {
  writeFileSync(join(folder, "Position.java"), text);
  return spawnSync(process.execPath, ["src/cli/main.ts", "check", folder, ...flags], {
    encoding: "utf8",
  });
}

test("a fault is given as JSON, with a link to its replay, and the status is 1", async () => {
  const { status, stdout } = check(
    POSITION.replace("&&", "||"),
    "--json",
    "--site",
    "https://example.edu/setpiece/",
  );
  const [{ verdict, findings }] = JSON.parse(stdout).classes;
  expect([status, verdict]).toEqual([1, "fail"]);
  expect(findings).toMatchObject([
    { kind: "behaviour", expected: "false", got: "true", file: "Position.java" },
  ]);
  const { pathname, hash } = new URL(findings[0].link);
  expect(pathname).toBe("/setpiece/lab/java/");
  expect((await readFragment(hash)).data.files[0].text).toContain(findings[0].calls[0]);
});

test("a pass says what was tried, and the status is 0", () => {
  const { status, stdout } = check(POSITION);
  expect(stdout).toMatch(/Position passes\n {2}Tried: /);
  expect(status).toBe(0);
});
