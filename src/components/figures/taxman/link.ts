import * as z from "zod/mini";
import { LIMITS } from "../../../engine/limits.ts";
import type { Figure } from "../../player/figure.ts";
import { between, listOf } from "../../share/forms.ts";
import { visitTo, type Linker } from "../../share/linker.ts";
import type { TaxmanDisplay, TaxmanScenario } from "./scenario.ts";

const form = z.strictObject({
  n: between(1, LIMITS.taxmanOnPage),
  moves: listOf(z.int(), LIMITS.taxmanOnPage),
  forgetful: z.optional(z.boolean()),
  demonstration: z.optional(z.boolean()),
  inside: z.optional(z.literal(true)),
});

export function linker(
  figure: Figure<TaxmanScenario>,
  display: TaxmanDisplay,
  showView: (view: string) => void,
): Linker {
  return {
    pack: () => ({ ...figure.scenario, inside: display.view === "inside" || undefined }),
    unpack(data) {
      const { inside, ...scenario } = form.parse(data);
      return {
        async show(step) {
          await visitTo(figure, scenario).show(step);
          showView(inside ? "inside" : "board");
        },
      };
    },
  };
}
