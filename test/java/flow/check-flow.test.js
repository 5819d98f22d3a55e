import { expect, test } from "vitest";
import { loadCompiler } from "../../../src/cli/load-compiler.ts";
import { expectWellWorded } from "../../support/java/diagnostics.js";
import { RIGHT, WRONG } from "./cases.js";

const compiler = await loadCompiler();

const errorsOf = (members) =>
  compiler
    .compile([{ path: "Main.java", text: `class Main { ${members} }` }])
    .diagnostics.filter(({ severity }) => severity !== "warning");

test.each(WRONG)("refuses %j", (members, words) => {
  const [error] = errorsOf(members);
  expect(error?.message.replaceAll("`", "")).toContain(words);
  expect(error.span.line).toBe(members.split("/*!*/")[0].split("\n").length);
  expectWellWorded(error);
});

test.each(RIGHT)("accepts %j", (members) => expect(errorsOf(members)).toEqual([]));
