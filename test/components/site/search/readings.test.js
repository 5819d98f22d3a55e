import { expect, test } from "vitest";
import { readingsOf } from "../../../../src/components/site/search/readings.ts";

test.each([
  ["Load  factor", [["load", "factor"]]],
  ["What’s an alias?", [["alias"]]],
  ["why", [["why"]]],
  ["x.minus(y);", [["xminusy"], ["minus"]]],
  ["a==b", [["a==b"], ["=="]]],
  [' "!" ', []],
])("%j is searched for as %j", (query, readings) => {
  expect(readingsOf(query)).toEqual(readings);
});
