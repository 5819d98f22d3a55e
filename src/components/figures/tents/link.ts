import * as z from "zod/mini";
import { isSame, visitTo, type Linker } from "../../share/linker.ts";
import type { TentsGame } from "./game.ts";
import { packGame, unpackGame } from "./packing.ts";
import { puzzleAfter, type TentsScenario } from "./scenario.ts";

const form = z.strictObject({
  game: z.unknown(),
  view: z.enum(["board", "map", "array"]),
  solver: z.optional(z.literal(true)),
  pairings: z.optional(z.literal(true)),
  corner: z.optional(z.strictObject({ row: z.int(), col: z.int() })),
});

export function linker({ figure, display }: TentsGame, showView: (view: string) => void): Linker {
  /** The solver's steps are far longer than its puzzle, so they are worked out again. */
  async function explained(game: TentsScenario): Promise<TentsScenario> {
    const own = figure.opening.scenario;
    if (own.explanation && isSame(packGame(game), packGame(own))) return own;
    const { startSolver } = await import("./workshop/start-solver.ts");
    const explanation = await startSolver(figure.progress)
      .run("Solving…", (api) => api.explain(puzzleAfter(game)))
      .catch((cause: unknown) => Promise.reject(new RangeError((cause as Error).message)));
    return { ...game, explanation };
  }

  return {
    pack: () => ({
      game: packGame(figure.scenario),
      view: display.view,
      solver: figure.scenario.explanation && true,
      pairings: display.pairings || undefined,
      corner: display.corner,
    }),
    unpack(data) {
      const { game, view, solver, pairings = false, corner } = form.parse(data);
      const scenario = unpackGame(game);
      return {
        async show(step) {
          await visitTo(figure, solver ? await explained(scenario) : scenario).show(step);
          Object.assign(display, { pairings, corner });
          const box = figure.root.querySelector<HTMLInputElement>("[name=pairings]");
          if (box) box.checked = pairings;
          showView(view);
        },
      };
    },
  };
}
