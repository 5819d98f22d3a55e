import { expect, test } from "vitest";
import { isNewEnough } from "../../scripts/toolchain.mjs";

test.each([
  ["20.20.2", false],
  ["22.9.0", false],
  ["22.23.4", true],
  ["23.11.0", false],
  ["24.21.0", true],
  ["28.0.0", true],
  ["", false],
])("whether Node %j can build the project is %s", (version, answer) => {
  expect(isNewEnough(version)).toBe(answer);
});
