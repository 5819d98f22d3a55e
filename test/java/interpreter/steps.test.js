import { describe, expect, test } from "vitest";
import { runCleanly, TWO_SETS } from "../../support/java/programs.js";

const reference = (id) => ({ type: "reference", id });
const int = (value) => ({ type: "int", value });

const stepsOf = (source) => runCleanly(TWO_SETS + source).steps.slice(4);

/** One line to a step: its kind, what it names, its text, and a bar where a statement ends. */
function traceOf(source) {
  return stepsOf(source).map((step) => {
    const subject =
      step.ids ?? step.names ?? step.taken ?? step.id ?? step.variable?.name ?? step.name;
    const text = (TWO_SETS + source).slice(step.span.from, step.span.to);
    return `${step.step?.kind ?? step.kind}${subject === undefined ? "" : ` ${subject}`} @ ${text}${step.endsStatement ? " |" : ""}`;
  });
}

const garbageOf = (source) => traceOf(source).filter((line) => /^(garbage|discard)/.test(line));

describe("variables and objects", () => {
  test("an empty program has no steps", () => {
    expect(runCleanly(" // nothing\n")).toEqual({ steps: [], diagnostics: [] });
  });

  test("new, of and range each make one object, numbered in order", () => {
    const steps = stepsOf(
      "s = new SetOfInt(); s = SetOfInt.of(3, 1, 3); s = SetOfInt.range(4, 5);",
    );
    expect(steps.filter(({ kind }) => kind === "new-set")).toMatchObject([
      { id: 3, members: [] },
      { id: 4, members: [1, 3] },
      { id: 5, members: [4, 5] },
    ]);
  });

  test("a declaration resolves var, and has no value until it is given one", () => {
    expect(stepsOf("final var u = s; int n;").map(({ variable }) => variable)).toStrictEqual([
      { name: "u", type: "SetOfInt", final: true, value: reference(1) },
      { name: "n", type: "int", final: false },
    ]);
  });

  test("an assignment carries the previous value, if there was one", () => {
    const [, first, second] = stepsOf("int n; n = 1 + 2; n++;");
    expect(first).not.toHaveProperty("previous");
    expect(second).toMatchObject({ kind: "assign", name: "n", value: int(4), previous: int(3) });
  });

  test("a generator creates, fills and returns its result, with no new-set step", () => {
    expect(traceOf("s = s.minus(t);")).toEqual([
      "minus.create @ s.minus(t)",
      "minus.offer @ s.minus(t)",
      "minus.offer @ s.minus(t)",
      "minus.return @ s.minus(t)",
      "assign s @ s = s.minus(t);",
      "garbage 1 @ s = s.minus(t); |",
    ]);
    expect(stepsOf("s.union(t);")[0]).toMatchObject({ receiver: 1, argument: 2, result: 3 });
  });

  test("a mutator reports what the real set did", () => {
    expect(
      stepsOf("s.insert(5); s.insert(5); s.remove(5); s.remove(5);").map(({ step }) => step.kind),
    ).toEqual(["insert.add", "insert.present", "remove.drop", "remove.absent"]);
  });

  test("observers and iterators report their answers", () => {
    expect(stepsOf("s.contains(2); var it = s.iterator(); it.hasNext(); it.next();")).toMatchObject(
      [
        {
          kind: "query",
          method: "contains",
          receiver: 1,
          arguments: [int(2)],
          answer: { value: true },
        },
        { kind: "new-iterator", id: 3, set: 1 },
        { kind: "declare", variable: { type: "Iterator<Integer>" } },
        { kind: "query", method: "hasNext", receiver: 3 },
        { kind: "advance", iterator: 3, member: 1 },
      ],
    );
  });

  test("comparing references is a step, and comparing ints is not", () => {
    expect(stepsOf("boolean b = s != null && 1 == 1;")).toMatchObject([
      {
        kind: "compare",
        operator: "!=",
        left: reference(1),
        right: { type: "null" },
        answer: true,
      },
      { kind: "declare" },
    ]);
  });
});

describe("control", () => {
  test("a block's variables leave at its closing brace, and only if it has any", () => {
    expect(traceOf("if (true) { var u = new SetOfInt(); } { }")).toEqual([
      "branch true @ true |",
      "new-set 3 @ new SetOfInt()",
      "declare u @ var u = new SetOfInt(); |",
      "leave u @ }",
      "garbage 3 @ } |",
    ]);
  });

  test("a for loop's variable lasts until the loop ends", () => {
    expect(traceOf("for (int i = 0; i < 1; i++) { }")).toEqual([
      "declare i @ int i = 0; |",
      "branch true @ i < 1 |",
      "assign i @ i++ |",
      "branch false @ i < 1 |",
      "leave i @ } |",
    ]);
  });

  test("a for-each draws no iterator, and keeps its set alive to the end", () => {
    const header = "for (int x : SetOfInt.of(7))";
    expect(traceOf(`${header} { }`)).toEqual([
      "new-set 3 @ SetOfInt.of(7)",
      `branch true @ ${header} |`,
      `declare x @ ${header} |`,
      "leave x @ } |",
      `branch false @ ${header}`,
      `garbage 3 @ ${header} |`,
    ]);
  });

  test("break ends only the variables that were declared before it", () => {
    expect(traceOf("while (true) { int a; if (true) break; int b; }").at(-1)).toBe("leave a @ } |");
  });

  test("a call binds its parameters, and its return ends all its variables", () => {
    const steps = stepsOf("int n = f(s); static int f(SetOfInt p) { { int q = 4; return q; } }");
    expect(steps).toMatchObject([
      {
        kind: "call",
        method: "f",
        parameters: [{ name: "p", type: "SetOfInt", value: reference(1) }],
      },
      { kind: "declare" },
      { kind: "return", method: "f", value: int(4) },
      { kind: "declare", variable: { name: "n" } },
    ]);
  });

  test("main has no call step, and its variables never leave", () => {
    const { steps } = runCleanly("class A { public static void main(String[] a) { int n = 1; } }");
    expect(steps.map(({ kind }) => kind)).toEqual(["declare"]);
  });
});

describe("garbage", () => {
  test("a dropped result is discarded and then garbage", () => {
    expect(garbageOf("s.minus(t);")).toEqual([
      "discard 3 @ s.minus(t);",
      "garbage 3 @ s.minus(t); |",
    ]);
  });

  test("a returned object that a variable refers to is not discarded", () => {
    expect(garbageOf("same(s); static SetOfInt same(SetOfInt p) { return p; }")).toEqual([]);
  });

  test("a chain's temporaries go together at the end of the statement", () => {
    expect(garbageOf("s = s.union(t).minus(t);")).toEqual([
      "garbage 1,3 @ s = s.union(t).minus(t); |",
    ]);
  });

  test("a condition's temporaries go before the body runs", () => {
    expect(garbageOf("if (s.minus(t).isEmpty()) { }")).toEqual([
      "garbage 3 @ s.minus(t).isEmpty() |",
    ]);
  });

  test("an alias or an iterator keeps a set alive", () => {
    expect(garbageOf("var u = s; s = null; var it = u.iterator(); u = null; it = null;")).toEqual([
      "garbage 1,3 @ it = null; |",
    ]);
  });

  test("a temporary of the caller outlives the statements of the method", () => {
    const method = " static int f(int n) { n++; return n; }";
    expect(garbageOf(`new SetOfInt().insert(f(1));${method}`)).toEqual([
      "garbage 3 @ new SetOfInt().insert(f(1)); |",
    ]);
    expect(garbageOf(`f(s.union(t).size());${method}`)).toEqual([
      "garbage 3 @ f(s.union(t).size()); |",
    ]);
  });

  test("a method's locals go at its return, but not the object it returns", () => {
    const method =
      "static SetOfInt f() { var a = new SetOfInt(); var b = new SetOfInt(); return b; }";
    expect(garbageOf(`var u = f(); ${method}`)).toEqual(["garbage 3 @ return b; |"]);
  });

  test("an argument goes as soon as its parameter lets go", () => {
    expect(garbageOf("f(new SetOfInt()); static void f(SetOfInt p) { p = null; }")).toEqual([
      "garbage 3 @ p = null; |",
    ]);
  });
});
