import { expect } from "vitest";
import { loadCompiler } from "../../../src/cli/load-compiler.ts";
import { narrate } from "../../../src/components/replays/memory/narrate.ts";
import { plainText } from "../../../src/engine/sentence.ts";
import { runSnippet } from "../../../src/java/trace/run-snippet.ts";
import { Session } from "../../../src/java/trace/session.ts";

const compiler = await loadCompiler();

export const replayOf = (source, options) => runSnippet(compiler, source, options);

export const errorsOf = ({ diagnostics }) =>
  diagnostics.filter(({ severity }) => severity !== "warning");

/** The steps of a program that must be free of errors. */
export function stepsOf(source) {
  const replay = replayOf(source);
  expect(errorsOf(replay)).toEqual([]);
  return replay.steps;
}

export const sentencesOf = (source) =>
  replayOf(source).steps.map((step) => plainText(narrate(step, source)));

/** A session on one file, run until it ends or has to wait. */
export function debug(text) {
  const session = new Session(compiler);
  const compilation = session.compile([{ path: "Main.java", text }]);
  expect(errorsOf(compilation)).toEqual([]);
  session.start(compilation.mainClasses[0]);
  return { session, status: runOn(session) };
}

export function runOn(session) {
  let status;
  do status = session.run();
  while (status.state === "running");
  return status;
}

export const textOf = ({ pieces }) => pieces.map(({ text }) => text).join("");
