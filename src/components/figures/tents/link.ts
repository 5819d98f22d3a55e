import * as z from "zod/mini";
import type { Linker } from "../../player/connection.ts";
import { consoleLines } from "../../player/share/forms.ts";
import { isSame, visitTo } from "../../player/share/linker.ts";
import type { Views } from "../../player/views.ts";
import { puzzleAfter } from "./board-after.ts";
import type { TentsGame } from "./game.ts";
import { packGame, unpackGame } from "./packing.ts";
import type { TentsScenario } from "./scenario.ts";

const form = z.strictObject({
  game: z.unknown(),
  view: z.enum(["board", "map", "array"]),
  solver: z.optional(z.literal(true)),
  pairings: z.optional(z.literal(true)),
  corner: z.optional(z.strictObject({ row: z.int(), col: z.int() })),
  typed: consoleLines,
});

export function linker(tents: TentsGame, views: Views): Linker {
  const { figure, display } = tents;
  /** The solver's steps are far longer than its puzzle, so they are worked out again. */
  async function explained(game: TentsScenario): Promise<TentsScenario> {
    const own = figure.scenarios.opening.scenario;
    if (own.explanation && isSame(packGame(game), packGame(own))) return own;
    await tents.load("solver");
    const { startSolver } = await import("./workshop/start-solver.ts");
    const explanation = await startSolver(figure.progress)
      .run("Solving…", (api) => api.explain(puzzleAfter(game)))
      .catch((cause: unknown) => Promise.reject(new RangeError((cause as Error).message)));
    return { ...game, explanation };
  }

  return {
    pack: () => ({
      game: packGame(figure.scenarios.shown),
      view: display.view,
      solver: figure.scenarios.shown.explanation && true,
      pairings: display.pairings || undefined,
      corner: display.camera && {
        row: Math.round(display.camera.row),
        col: Math.round(display.camera.col),
      },
      typed: views.console,
    }),
    unpack(data) {
      const { game, view, solver, pairings = false, corner, typed } = form.parse(data);
      const scenario = unpackGame(game);
      return {
        async show(step) {
          const shown = solver ? await explained(scenario) : scenario;
          // Behind the solver stands the game, unless the figure shows nothing but the solver.
          const isWatched = solver && !figure.scenarios.opening.scenario.explanation;
          await visitTo(figure, isWatched ? scenario : shown).show(step);
          if (isWatched) figure.scenarios.watch(shown, step);
          Object.assign(display, { pairings, camera: corner });
          const box = figure.root.querySelector<HTMLInputElement>("[name=pairings]");
          if (box) box.checked = pairings;
          display.isPanned = corner && true;
          views.visit(view, typed);
        },
      };
    },
  };
}
