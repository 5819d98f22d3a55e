import { expect, test } from "vitest";
import { inMain, start } from "../../support/java/machine.js";

const ignore = () => {};

function trace(text, hooks = {}) {
  const steps = [];
  const tracer = {
    step: (event, { from, to }) => steps.push(`${event.kind} ${text.slice(from, to)}`),

    wrote: ignore,
    changedHost: ignore,
    printed: ignore,
    ...hooks,
  };
  return { steps, ...start(text, { tracer }) };
}

function stepsOf(text) {
  const { machine, steps } = trace(text);
  machine.run();
  return steps.filter((step) => !step.startsWith("end-statement")).slice(1, -1);
}

test("the reader's code takes steps, and a call of the library is one", () => {
  const statements = "List<String> a = new ArrayList<>(); if (a != null) a.add(name());";
  expect(stepsOf(inMain(statements, 'static String name() { return "x"; }'))).toEqual([
    "new new ArrayList<>()",
    "declare List<String> a = new ArrayList<>();",
    "compare a != null",
    "branch a != null",
    "call name",
    'return return "x";',
    "result a.add(name())",
  ]);
});

test("an exception is thrown once, ends each call that it leaves, and is caught", () => {
  const fail = "static void fail(int[] a) { try { a[0]++; } finally { a = a; } }";
  const kinds = stepsOf(inMain("try { fail(null); } catch (RuntimeException e) {}", fail))
    .map((step) => step.split(" ")[0])
    .filter((kind) => kind !== "leave");
  expect(kinds).toEqual(["call", "throw", "assign", "unwind", "catch"]);
});

test("a copy that follows the reported writes, the library's too, stays exact", () => {
  const copies = new Map();
  const slotsOf = (object) => [...(object.statics ?? object.fields ?? object.elements)];
  const { machine } = trace(
    inMain(`
      var words = new ArrayList<>(List.of("b", "a", "c"));
      words.add(0, new StringBuilder("xy").reverse().toString());
      Collections.sort(words);
      new HashSet<>(words).remove("a");`),
    {
      wrote(holder, index, value) {
        if (!copies.has(holder)) copies.set(holder, slotsOf(holder));
        copies.get(holder)[index] = value;
      },
    },
  );
  expect(machine.run().kind).toBe("returned");
  expect(copies.size).toBeGreaterThan(5);
  for (const [object, copy] of copies)
    expect(slotsOf(object).every((value, index) => value === copy[index])).toBe(true);
});

test("a hook can pause the machine, whose frames then show their variables and temporaries", () => {
  const text = inMain(
    "{ int gone = 1; } int unset; Objects.equals(new int[3], next(7));",
    "static int next(int n) { return n + 1; }",
  );
  const { machine } = trace(text, { step: ({ kind }) => kind === "return" && machine.pause() });
  expect(machine.run()).toEqual({ kind: "paused" });
  const { frame } = machine;
  const named = (each) =>
    machine.variablesOf(each).map(({ variable, value }) => [variable.name, value]);
  expect(named(frame)).toEqual([["n", 7]]);
  expect(named(frame.caller).slice(1)).toEqual([["unset", undefined]]);
  expect(machine.temporariesOf(frame.caller).map(({ type }) => type.name)).toEqual(["[I"]);
});

test("once tracing stops, the program runs on and nothing more is reported", () => {
  const text = inMain("int sum = 0; for (int i = 0; i < 99; i++) sum += i; System.out.print(sum);");
  const { machine, steps, printed } = trace(text);
  machine.run(100);
  machine.stopTracing();
  const reported = steps.length;
  machine.run();
  expect([steps.length, printed.out]).toEqual([reported, "4851"]);
});
