import { describe, expect, test } from "vitest";
import { JAVA_LIMITS } from "../../../src/java/limits.ts";
import { inMain, runJava, start } from "../../support/java/machine.js";

const { callDepth, heapBytes } = JAVA_LIMITS;
const MB = 1024 * 1024;

/** The simple name of the error that the statements throw, or "fits". */
function errorOf(statements, members) {
  const { stderr } = runJava(inMain(statements, members));
  return stderr === "" ? "fits" : /java\.lang\.(\w+)/.exec(stderr)[1];
}

describe("calls", () => {
  const DIVE = "static void dive(int calls) { if (calls > 1) dive(calls - 1); }";

  test.each([
    [callDepth, "fits"],
    [callDepth + 1, "StackOverflowError"],
  ])("%i deep, with main: %s", (depth, error) => {
    expect(errorOf(`dive(${depth - 1});`, DIVE)).toBe(error);
  });

  test("an overflow can be caught, again and again, and its trace is cut short", () => {
    const overflow = `try { dive(1 << 30); }
      catch (StackOverflowError e) { System.out.print(e.getStackTrace().length + " "); }`;
    expect(runJava(inMain(overflow + overflow, DIVE)).stdout).toBe("1024 1024 ");
  });

  test("the library still works after it is first used where the stack is full", () => {
    const deepest = `static void dive() {
      try { dive(); } catch (StackOverflowError e) { System.out.print("caught"); }
    }`;
    expect(runJava(inMain("dive();", deepest)).stdout).toBe("caught");
  });

  test("recursion through the library overflows too", () => {
    const list = "List<Object> list = new ArrayList<>(); list.add(List.of(list)); list.hashCode();";
    expect(errorOf(list)).toBe("StackOverflowError");
  });
});

describe("the heap", () => {
  const bytes = (count) => `new byte[${count}]`;
  const OVER_HALF = bytes(heapBytes / 2 + MB);

  test.each([
    ["an array just under the limit", `var a = ${bytes(heapBytes - MB)};`],
    ["garbage many times the limit", `for (int i = 0; i < 9; i++) { var a = ${OVER_HALF}; }`],
    ["an array after one that was dropped", `var a = ${OVER_HALF}; a = null; a = ${OVER_HALF};`],
    [
      "an array after a garbage cycle",
      `{ Object[] a = {null, ${OVER_HALF}}; a[0] = a; } var b = ${OVER_HALF};`,
    ],
  ])("has room for %s", (_, statements) => {
    expect(errorOf(statements)).toBe("fits");
  });

  test.each([
    ["an array just over the limit", `var a = ${bytes(heapBytes + 1)};`],
    ["a second array beside a variable's", `var a = ${OVER_HALF}; var b = ${OVER_HALF};`],
    ["a second array beside an argument", `Objects.equals(${OVER_HALF}, ${OVER_HALF});`],
    ["a second array beside a static field's", `kept = ${OVER_HALF}; var b = ${OVER_HALF};`],
    ["a copy", `var a = ${OVER_HALF}; a.clone();`],
    ["a vast grid", "var a = new long[100000][100000][100000];"],
    ["a string that keeps doubling", 'for (String s = "x"; ; ) s += s;'],
    ["a repeated string", '"xy".repeat(1 << 29);'],
    [
      "small objects without end",
      `var a = ${bytes(heapBytes - 4 * MB)}; for (var list = new LinkedList<>(); ; ) list.add(a);`,
    ],
  ])("has no room for %s", (_, statements) => {
    expect(errorOf(statements, "static Object kept;")).toBe("OutOfMemoryError");
  });

  test.each([
    [true, "threw"],
    [false, "returned"],
  ])("an object that TypeScript holds counts as live (%s)", (isHeld, kind) => {
    const { machine } = start(inMain(`var a = ${OVER_HALF};`));
    const array = machine.context.newArray(machine.context.classNamed("byte[]"), heapBytes / 2);
    if (isHeld) machine.held.add(array);
    expect(machine.run().kind).toBe(kind);
  });

  test("catching the error again and again wins no more than a little room", () => {
    const { stdout } = runJava(
      inMain(`
        var most = ${bytes(heapBytes - 2 * MB)};
        var blocks = new long[200][];
        int count = 0;
        for (int tries = 0; tries < 200; tries++)
          try { blocks[count] = new long[${MB / 8 / 8}]; count++; } catch (OutOfMemoryError e) {}
        most = null;
        System.out.print(count / 8);`),
    );
    expect(stdout).toMatch(/^(\d|1[01])$/);
  });
});
