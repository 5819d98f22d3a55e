import { expect, test } from "vitest";
import { Player } from "../../../src/components/player/player.ts";

test("a step that loads is shown once it has come, unless a later move has overtaken it", async () => {
  const arrivals = [];
  const player = new Player({
    length: 9,
    load: (at) => (at === 0 ? undefined : new Promise((arrive) => (arrivals[at] = arrive))),
    view: () => ({}),
  });
  const shown = [];
  player.onMove(({ at }) => shown.push(at));

  player.seek(0);
  player.seek(player.at + 1);
  player.seek(player.at + 1);
  expect([player.at, shown]).toEqual([2, [0]]);
  for (const at of [2, 1]) await arrivals[at]();
  expect(shown).toEqual([0, 2]);
});
