import { describe, expect, test } from "vitest";
import { inMain, load, runJava, start } from "../../support/java/machine.js";

describe("running a stretch at a time", () => {
  const COUNTING = inMain(
    "for (int i = 0; i < 20; i++) System.out.print(square(i) + i);",
    "static int square(int n) { return n == 0 ? 0 : square(n - 1) + 2 * n - 1; }",
  );

  test("one instruction at a time, a program does just what it does all at once", () => {
    const [whole, stepped] = [start(COUNTING), start(COUNTING)];
    whole.machine.run();
    let stretches = 0;
    while (stepped.machine.run(1).kind === "budget-spent") stretches++;
    expect(stretches).toBeGreaterThan(1000);
    expect(stepped.printed).toEqual(whole.printed);
    expect(stepped.machine.instructions).toBe(whole.machine.instructions);
  });

  test.each([
    "for (;;);",
    "while (true) { continue; }",
    "Error e = new Error(); for (;;) try { throw e; } catch (Error caught) {}",
  ])("the budget stops %s", (loop) => {
    const { machine } = start(inMain(loop));
    expect(machine.run(5000)).toEqual({ kind: "budget-spent" });
    expect(machine.instructions).toBe(5000);
  });

  test("the machine waits for a whole line, or for the end of the input", () => {
    const echo =
      "for (var in = new Scanner(System.in); in.hasNextLine(); ) System.out.print(in.nextLine() + '.');";
    const { machine, printed } = start(inMain(echo));
    machine.addInput("on");
    expect([machine.run().kind, printed.out]).toEqual(["needs-input", ""]);
    machine.addInput("e\ntwo");
    expect([machine.run().kind, printed.out]).toEqual(["needs-input", "one."]);
    machine.endInput();
    expect([machine.run().kind, printed.out]).toEqual(["returned", "one.two."]);
  });
});

test("main is given its arguments", () => {
  expect(runJava(inMain("System.out.print(args[1]);"), { args: ["a", "b"] }).stdout).toBe("b");
});

test("an uncaught exception comes with its trace, which is not printed", () => {
  const { machine, printed } = start(`class Main {
    static void fail() { throw new Error("low"); }
    public static void main(String[] args) {
      try { fail(); }
      catch (Error e) { throw new IllegalStateException("high", e); }
    }
  }`);
  const { trace, stack } = machine.run();
  expect(trace.split("\n")).toEqual([
    'Exception in thread "main" java.lang.IllegalStateException: high',
    "\tat Main.main(Main.java:5)",
    "Caused by: java.lang.Error: low",
    "\tat Main.fail(Main.java:2)",
    "\tat Main.main(Main.java:4)",
    "",
  ]);
  expect(stack).toMatchObject([{ methodName: "main", line: 5 }]);
  expect(printed.err).toBe("");
});

describe("calling Java from TypeScript", () => {
  function counters() {
    const { program, machine } = load(`
      class Counter {
        long count;
        Counter(long count) { this.count = count; }
        long add(int more) { while (more < 0); return count += 10 / more; }
      }
      class Stuck extends Counter { Stuck() { super(0); } long add(int more) { return -1; } }`);
    const [counter, stuck] = program.classes;
    function call(method, ...values) {
      machine.startCall(method, values);
      return machine.run(10_000);
    }
    return { call, counter, stuck, add: counter.methods[0] };
  }

  test("an object lasts from call to call, and a method is dispatched on it", () => {
    const { call, counter, stuck, add } = counters();
    const object = call(counter.constructors[0], 5n).value;
    expect([call(add, object, 1).value, call(add, object, 2).value]).toEqual([15n, 20n]);
    expect(call(add, call(stuck.constructors[0]).value, 1).value).toBe(-1n);
  });

  test("a call that throws, or never ends, leaves the machine fit for the next", () => {
    const { call, counter, add } = counters();
    const object = call(counter.constructors[0], 0n).value;
    expect(call(add, object, 0).exception.type.name).toBe("java.lang.ArithmeticException");
    expect(call(add, object, -1).kind).toBe("budget-spent");
    expect(call(add, object, 1)).toEqual({ kind: "returned", value: 10n });
  });
});
