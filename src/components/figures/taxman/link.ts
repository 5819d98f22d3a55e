import * as z from "zod/mini";
import { LIMITS } from "../../../engine/limits.ts";
import type { Linker } from "../../player/connection.ts";
import { between, consoleLines, listOf } from "../../player/share/forms.ts";
import { visitTo } from "../../player/share/linker.ts";
import type { Views } from "../../player/views.ts";
import type { TaxmanGame } from "./game.ts";
import { gameAfter } from "./scenario.ts";

const form = z.strictObject({
  n: between(1, LIMITS.taxmanOnPage),
  moves: listOf(z.int(), LIMITS.taxmanOnPage),
  forgetful: z.optional(z.boolean()),
  demonstration: z.optional(z.boolean()),
  coached: z.optional(z.boolean()),
  byTurn: z.optional(z.boolean()),
  game: z.optional(z.literal(true)),
  inside: z.optional(z.literal(true)),
  typed: consoleLines,
});

export function linker({ figure, display }: TaxmanGame, views: Views): Linker {
  return {
    pack: () => ({
      ...figure.scenarios.shown,
      inside: display.view === "inside" || undefined,
      game: display.view === "game" || undefined,
      typed: views.console,
    }),
    unpack(data) {
      const { inside, game, typed, ...scenario } = form.parse(data);
      gameAfter(scenario);
      return {
        async show(step) {
          if (scenario.demonstration) {
            figure.scenarios.visit({ n: scenario.n, moves: [] }, 0);
            figure.scenarios.watch(scenario, step);
          } else await visitTo(figure, scenario).show(step);
          views.visit(inside ? "inside" : game ? "game" : "board", typed);
        },
      };
    },
  };
}
