import * as z from "zod/mini";
import type { Linker } from "../../player/connection.ts";
import type { Figure } from "../../player/figure.ts";
import { between } from "../../player/share/forms.ts";
import { visitTo } from "../../player/share/linker.ts";
import { LARGEST_GRAPH, type StrategyScenario } from "./run.ts";

const graph = z.strictObject({ n: between(2, LARGEST_GRAPH), moves: z.array(z.int()) });
const sized = z.strictObject({ n: z.int() });

/** The results of a race or a chart are in the page already, so a link only says which it means. */
export function linker(figure: Figure<StrategyScenario>): Linker {
  return {
    pack() {
      const scenario = figure.scenarios.shown;
      if (scenario.show === "graph") return { n: scenario.n, moves: scenario.moves };
      const last =
        scenario.show === "race" ? scenario.contests[scenario.chosen] : scenario.standings.at(-1);
      return { n: last?.n };
    },
    unpack(data) {
      const own = figure.scenarios.opening.scenario;
      if (own.show === "graph") return visitTo(figure, { ...own, ...graph.parse(data) });
      const { n } = sized.parse(data);
      const index = (own.show === "race" ? own.contests : own.standings).findIndex(
        (each) => each.n === n,
      );
      if (index < 0) throw new RangeError(`This figure has no game with N = ${n}.`);
      return visitTo(
        figure,
        own.show === "race"
          ? { ...own, chosen: index }
          : { ...own, standings: own.standings.slice(0, index + 1) },
      );
    },
  };
}
