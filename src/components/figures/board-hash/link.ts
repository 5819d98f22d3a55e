import * as z from "zod/mini";
import type { Linker } from "../../player/connection.ts";
import type { Figure } from "../../player/figure.ts";
import { between } from "../../player/share/forms.ts";
import { visitTo } from "../../player/share/linker.ts";
import { MOST_BUCKETS, type BoardScenario } from "./run.ts";

const form = z.strictObject({ capacity: between(1, MOST_BUCKETS), formula: z.string() });

export function linker(figure: Figure<BoardScenario>): Linker {
  return {
    pack: () => ({
      capacity: figure.scenarios.shown.capacity,
      formula: figure.scenarios.shown.formula.text,
    }),
    unpack(data) {
      const { capacity, formula: code } = form.parse(data);
      const { formula } = figure.scenarios.opening.scenario;
      if (code === formula.text) return visitTo(figure, { capacity, formula });
      return {
        code,
        async show(step) {
          const { readFormula } = await import("./read-formula.ts");
          figure.scenarios.visit({ capacity, formula: await readFormula(code) }, step);
        },
      };
    },
  };
}
