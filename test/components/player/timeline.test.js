import * as fc from "fast-check";
import { expect, test } from "vitest";
import { History } from "../../../src/components/player/history.ts";
import { Timeline } from "../../../src/components/player/timeline.ts";

test("a frame depends on its position alone, whatever was visited before", async () => {
  const steps = Array.from({ length: 300 }, (_, index) => index);
  await fc.assert(
    fc.property(fc.array(fc.nat(300)), (positions) => {
      const timeline = new Timeline([], steps, (frame, step) => frame.push(step));
      for (const at of positions) expect(timeline.frameAt(at)).toEqual(steps.slice(0, at));
    }),
  );
});

test("a new entry after an undo forgets the redo", () => {
  const undone = new History(["a"]).followedBy("b").undone;
  expect([undone.current, undone.undone, undone.redone.current]).toEqual(["a", undefined, "b"]);
  const changed = undone.followedBy("c");
  expect([changed.current, changed.redone, changed.undone.current]).toEqual(["c", undefined, "a"]);
});
