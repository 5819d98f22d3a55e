import * as fc from "fast-check";
import { expect, test } from "vitest";
import { runProgram } from "../../../src/java/interpreter/run-program.ts";
import { ascending } from "../../support/java/model.js";
import { errorsOf, inClass } from "../../support/java/programs.js";
import { CHECKPOINT, randomProgram } from "../../support/java/random-program.js";
import { replay } from "../../support/java/replay.js";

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

/** A value from the steps, in the form that `modelled` gives. */
function drawn(value, objects) {
  if (value.type !== "reference") return value.value ?? null;
  return { id: value.id, members: ascending(objects.get(value.id).members ?? []) };
}

function modelled(value) {
  return value?.id ? { id: value.id, members: ascending(value.members ?? []) } : value;
}

const mapValues = (map, convert) => [...map].map(([name, value]) => [name, convert(value)]);

test("random programs agree with a plain model on output, variables and garbage", async () => {
  const property = fc.property(programs, ({ source, model, thrown }) => {
    const run = runProgram(source);
    const [error] = errorsOf(run);
    fc.pre(!error?.message.includes("limit of"));
    const checkpoints = [];
    const { output, frames, objects, garbage } = replay(run.steps, (step, state) => {
      if (step.text === CHECKPOINT) checkpoints.push(ascending(state.garbage));
    });

    expect(error?.message.split("`")[1]).toBe(thrown);
    expect(output).toBe(model.output);
    expect(checkpoints).toEqual(model.checkpoints);
    if (thrown) return;
    expect(frames).toHaveLength(1);
    expect(mapValues(frames[0], (value) => drawn(value, objects))).toEqual(
      mapValues(model.variables, modelled),
    );
    expect(ascending(garbage)).toEqual(model.garbage());
  });
  await fc.assert(property, { numRuns: 300 });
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

function expectOrderlyRun(source) {
  const run = runProgram(source);
  const errors = errorsOf(run);
  expect(errors.length).toBe(run.steps.at(-1)?.kind === "fail" ? 1 : 0);
  expect(errors[0]?.message ?? "").not.toContain("itself failed");
  const texts = run.diagnostics.flatMap(({ message, quickFix }) => [
    message,
    quickFix?.label ?? "",
  ]);
  expect(texts.filter((text) => text.split("`").length % 2 === 0)).toEqual([]);
  const misplaced = [...run.steps, ...run.diagnostics].filter(
    ({ span: { line, from, to } }) =>
      from > to || to > source.length || line !== source.slice(0, from).split(/\r\n|\r|\n/).length,
  );
  expect(misplaced).toEqual([]);
  replay(run.steps);
}

test("a mangled program gives steps that can be drawn and at most one error", async () => {
  const property = fc.property(programs, edits, ({ source }, changes) =>
    expectOrderlyRun(mangle(source, changes)),
  );
  await fc.assert(property, { numRuns: 500 });
});

test("so does any text at all", async () => {
  const scraps = fc
    .array(fc.constantFrom(...SCRAPS), { maxLength: 12 })
    .map((list) => list.join(" "));
  await fc.assert(fc.property(fc.oneof(fc.string({ unit: "binary" }), scraps), expectOrderlyRun), {
    numRuns: 1_000,
  });
});
