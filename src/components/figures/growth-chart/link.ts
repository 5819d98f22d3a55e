import * as z from "zod/mini";
import type { Linker } from "../../player/connection.ts";
import type { Figure } from "../../player/figure.ts";
import { visitTo } from "../../player/share/linker.ts";
import type { ChartScenario } from "./run.ts";

const form = z.strictObject({ chart: z.enum(["cost", "threshold"]), seed: z.optional(z.int()) });

export function linker(figure: Figure<ChartScenario>): Linker {
  return {
    pack: () => figure.scenarios.shown,
    unpack: (data) => visitTo(figure, form.parse(data)),
  };
}
