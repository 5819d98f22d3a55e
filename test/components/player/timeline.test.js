import * as fc from "fast-check";
import { expect, test } from "vitest";
import { History } from "../../../src/components/player/history.ts";
import { Timeline } from "../../../src/components/player/timeline.ts";

test("a frame depends on its position alone, whatever was visited before", () => {
  const steps = Array.from({ length: 300 }, (_, index) => index);
  fc.assert(
    fc.property(fc.array(fc.nat(300)), (positions) => {
      const timeline = new Timeline([], steps, (frame, step) => frame.push(step));
      for (const at of positions) expect(timeline.frameAt(at)).toEqual(steps.slice(0, at));
    }),
  );
});

test("a new entry after an undo forgets the redo", () => {
  const history = new History("a");
  history.push("b");
  history.undo();
  history.undo();
  expect([history.current, history.canUndo, history.canRedo]).toEqual(["a", false, true]);
  history.push("c");
  history.redo();
  expect([history.current, history.canRedo]).toEqual(["c", false]);
});
