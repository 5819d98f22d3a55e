import { describe, expect, test } from "vitest";
import { debug, runOn, textOf } from "../../support/java/recording.js";

const PROGRAM = `int total = 0;
for (int i = 1; i <= 2; i++) {
  total += square(i);
}
System.out.println(total);
static int square(int n) {
  int result = n * n;
  return result;
}`;

describe("moves", () => {
  const { session, status } = debug(PROGRAM);
  const placeOf = (position) => {
    const { kind, span } = session.momentAt(position).step;
    return `${kind} ${span.line}`;
  };
  /** Where a move stops, each time that it is made, until it comes to an end of the run. */
  function stopsOf(move, start = move.isBackwards ? status.length : 0) {
    const next = session.destinationOf(start, move);
    return next === 0 || next === status.length ? [] : [placeOf(next), ...stopsOf(move, next)];
  }

  test("into enters a call, and over does not", () => {
    const turn = ["branch 2", "assign 3", "assign 2"];
    expect(stopsOf({ kind: "over" })).toEqual([
      "declare 1",
      "declare 2",
      ...turn,
      ...turn,
      "branch 2",
      "leave 4",
    ]);
    expect(stopsOf({ kind: "into" }).slice(2, 7)).toEqual([
      "branch 2",
      "call 3",
      "declare 7",
      "return 8",
      "assign 3",
    ]);
  });

  test.each(["into", "over"])("%s stops at the same places in both directions", (kind) => {
    expect(stopsOf({ kind, isBackwards: true })).toEqual(stopsOf({ kind }).reverse());
  });

  test("out leaves the call, forwards or back", () => {
    const inside = session.destinationOf(0, {
      kind: "continue",
      breakpoints: [{ path: "Main.java", line: 7 }],
    });
    expect(placeOf(session.destinationOf(inside, { kind: "out" }))).toBe("return 8");
    expect(placeOf(session.destinationOf(inside, { kind: "out", isBackwards: true }))).toBe(
      "branch 2",
    );
  });

  test.each([false, true])(
    "a breakpoint stops each visit to its line once (back: %s)",
    (isBackwards) => {
      const breakpoints = [
        { path: "Main.java", line: 3 },
        { path: "Other.java", line: 1 },
      ];
      expect(stopsOf({ kind: "continue", isBackwards, breakpoints })).toEqual(["call 3", "call 3"]);
    },
  );

  test("a slot knows the step that last changed it", () => {
    const [{ key }] = session.momentAt(status.length).snapshot.frames[0].variables;
    const last = session.lastChangeOf(key, status.length);
    expect(last.step).toMatchObject({ kind: "assign", value: { text: "5" }, span: { line: 3 } });
    expect(session.lastChangeOf(key, last.position - 1).step.value.text).toBe("1");
    expect(session.lastChangeOf(key, 3).position).toBe(1);
  });
});

test("a moment is the same whichever way it is reached", () => {
  const { session, status } = debug(`import java.util.*;
    var map = new HashMap<Integer, int[]>();
    for (int i = 0; i < 20; i++) { map.put(i % 15, new int[] { i }); map.get(0)[0]++; }`);
  const positions = Array.from({ length: status.length + 1 }, (_, position) => position);
  const forwards = positions.map((position) => session.momentAt(position));
  expect(
    positions
      .toReversed()
      .map((position) => session.momentAt(position))
      .reverse(),
  ).toEqual(forwards);
  expect(forwards.at(-1).snapshot.objects[0]).toMatchObject({ shape: "map", size: 15 });
});

test("a run waits for input, and can be looked back over meanwhile", () => {
  const { session, status } = debug(`var in = new java.util.Scanner(System.in);
    int[] sum = { 1 };
    sum[0]++;
    System.out.print("Number? ");
    sum[0] += in.nextInt();
    System.out.println(sum[0]);`);
  expect(status.state).toBe("waiting-for-input");
  session.momentAt(0);
  session.giveInput("40");
  const { state, output, exitStatus, length } = runOn(session);
  expect([state, exitStatus]).toEqual(["ended", 0]);
  expect(output.pieces).toEqual([
    { stream: "out", text: "Number? " },
    { stream: "in", text: "40\n" },
    { stream: "out", text: "42\n" },
  ]);
  expect(textOf(session.momentAt(status.length).output)).toBe("Number? ");
  expect(session.momentAt(length).snapshot.objects[1].elements[0].value.text).toBe("42");
});

test("an uncaught exception is found at the step that threw it, even through a finally", () => {
  const { session, status } = debug(`try { fail(1); } finally { System.out.println("done"); }
    static void fail(int n) {
      throw new IllegalStateException("bad " + n);
    }`);
  expect(status).toMatchObject({
    exitStatus: 1,
    uncaught: { type: "IllegalStateException", message: "bad 1" },
  });
  const { step, snapshot } = session.momentAt(status.uncaught.position);
  expect([step.kind, step.span.line, snapshot.frames.length]).toEqual(["throw", 3, 2]);
  expect(session.momentAt(status.length).step.kind).toBe("fail");
  expect(textOf(status.output)).toMatch(/^done\nException in thread "main"/);
});

test("past a million steps it says so, and can run on to the end", () => {
  const { session, status } = debug(`int[] count = { 0 };
    while (count[0] < 600_000) count[0]++;
    System.out.println(count[0]);`);
  expect(status).toMatchObject({ state: "full", length: 1_000_000, isRecording: true });
  session.stopRecording();
  const end = runOn(session);
  expect(end).toMatchObject({ state: "ended", length: 1_000_000, isRecording: false });
  expect(textOf(end.output)).toBe("600000\n");
  expect(session.momentAt(1_000_000).snapshot.objects[0].elements[0].value.text).toBe("499999");
});

test("only the latest megabyte of output is kept", () => {
  const { output } = debug(
    `for (int i = 0; i < 3000; i++) System.out.println("x".repeat(995) + i);`,
  ).status;
  expect([output.isCut, textOf(output).length]).toEqual([true, 1024 * 1024]);
  expect(textOf(output)).toMatch(/x2999\n$/);
});
