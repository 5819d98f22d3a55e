import type { TaxmanSketch } from "../../../../checker/report.ts";
import { SetOfInt } from "../../../../engine/sets/set-of-int.ts";
import { choicesAmong } from "../../../../engine/taxman/arithmetic.ts";
import { withoutTarget } from "../../../drawing/without-targets.ts";
import { drawTiles, layOutTiles } from "../../../views/taxman/draw-tiles.ts";
import type { Drawn } from "./drawn.ts";

const SMALLEST_WATCHED_TILE = 34;

export function drawTaxmanSketch({ choice, ...game }: TaxmanSketch, width: number): Drawn {
  const layout = layOutTiles(
    game.n,
    { x: 0, y: 0, width, height: 136 },
    undefined,
    SMALLEST_WATCHED_TILE,
  );
  const legal = new Set(
    choicesAmong(SetOfInt.from(game.active.filter((k) => k <= game.n && k > 0))),
  );
  const hinted = choice === undefined ? [] : [choice];
  const tiles = drawTiles({ ...game, changed: [] }, layout, legal, { hinted });
  return { marks: tiles.map(withoutTarget), height: layout.height };
}
