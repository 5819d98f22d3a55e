import * as fc from "fast-check";
import { expect, test } from "vitest";
import { unpackSnapshots } from "../../../src/java/trace/replay.ts";
import { ascending } from "../../support/java/model.js";
import { CHECKPOINT, randomProgram } from "../../support/java/random-program.js";
import { errorsOf, replayOf } from "../../support/java/recording.js";

const inClass = (main, methods) => `import java.util.*;
public class Demo {
  public static void main(String[] args) {
${main}
  }
${methods}
}`;

/** Programs are built from a list of rolls; shrinking it to zeros gives the simplest choices. */
const programs = fc
  .array(fc.noBias(fc.nat(9_999)), { maxLength: 2_000, size: "max" })
  .map((rolls) => {
    let next = 0;
    const program = randomProgram((sides) => (rolls[next++] ?? 0) % sides);
    const { main, methods } = program;
    return {
      ...program,
      source: rolls.length % 2 ? inClass(main, methods) : `${methods}\n${main}`,
    };
  });

/** A variable's value in a snapshot, in the form that `modelled` gives. */
function drawn(value, { objects }) {
  if (value.kind !== "reference") return value.text ?? "null";
  const { items = [] } = objects.find(({ id }) => id === value.id);
  return { id: value.id, members: items.map(({ text }) => Number(text)) };
}

const modelled = (value) =>
  value?.id ? { id: value.id, members: ascending(value.members ?? []) } : String(value);

test("random programs agree with a plain model on output, variables and garbage", async () => {
  const property = fc.property(programs, ({ source, model, thrown }) => {
    const replay = replayOf(source);
    const [error] = errorsOf(replay);
    fc.pre(!error?.message.includes("10,000 steps"));
    const [garbage, checkpoints] = [[], []];
    for (const step of replay.steps) {
      if (step.kind === "garbage") garbage.push(...step.ids);
      if (step.text === CHECKPOINT) checkpoints.push(ascending(garbage));
    }

    expect(error?.message.split("`")[1]).toBe(thrown);
    expect(replay.output).toBe(model.output);
    expect(checkpoints).toEqual(model.checkpoints);
    if (thrown) return;
    const last = unpackSnapshots(replay).at(-1);
    expect(last.frames).toHaveLength(1);
    expect(last.frames[0].variables.map(({ name, value }) => [name, drawn(value, last)])).toEqual(
      [...model.variables].map(([name, value]) => [name, modelled(value)]),
    );
    expect(ascending(garbage)).toEqual(model.garbage());
  });
  await fc.assert(property, { numRuns: 80 });
});

const SCRAPS = [
  ...'( ) { } [ ] ; , . = == < > ? : + - ++ -> :: " \' “ /* // \\ @ # ` "`" ∪ 😀 \n 0 1.5'.split(
    " ",
  ),
  ..."x null new int var void final static class this super main SetOfInt s.minus".split(" "),
  ..."if else for while do return break".split(" "),
];

const edits = fc.array(
  fc.record({
    at: fc.noBias(fc.nat()),
    cut: fc.nat(3),
    insert: fc.constantFrom("", "", ...SCRAPS),
  }),
  { minLength: 1, maxLength: 4 },
);

function mangle(source, changes) {
  const tokens = source.match(/\w+|[^]/g);
  for (const { at, cut, insert } of changes) tokens.splice(at % (tokens.length + 1), cut, insert);
  return tokens.join("");
}

test("a mangled program ends in a failure exactly when it has an error", async () => {
  const property = fc.property(programs, edits, (program, changes) => {
    const source = mangle(program.source, changes);
    const replay = replayOf(source);
    const failures = replay.steps.filter(({ kind }) => kind === "fail");
    expect(failures).toEqual(errorsOf(replay).length > 0 ? [replay.steps.at(-1)] : []);
    expect(replay.snapshots).toHaveLength(replay.steps.length + 1);
    expect(replay.steps.filter(({ span }) => span.to > source.length)).toEqual([]);
  });
  await fc.assert(property, { numRuns: 80 });
});
