import { describe, expect, test } from "vitest";
import { behaviourOf, PROGRAMS } from "../support/java/expectations.js";
import { runJava } from "../support/java/machine.js";

const ignore = () => {};
const DEAF_TRACER = new Proxy({}, { get: () => ignore });

describe.each([
  ["plain", undefined],
  ["traced", DEAF_TRACER],
])("%s code does what the comments say", (_, tracer) => {
  test.for(PROGRAMS)("$name", ({ text, mainClass, input, expected }) => {
    const run = runJava(text, { mainClass, input, tracer });
    expect(behaviourOf(run), run.stderr).toEqual(expected);
  });
});
