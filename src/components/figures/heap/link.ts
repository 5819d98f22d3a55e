import * as z from "zod/mini";
import { GENERATORS } from "../../../engine/sets/steps.ts";
import type { Linker, Visit } from "../../player/connection.ts";
import { listOf } from "../../player/share/forms.ts";
import { isSame, visitTo } from "../../player/share/linker.ts";
import { MOST_MEMBERS, operationOn } from "./operands.ts";
import type { HeapFigure, HeapScenario, Prepare } from "./run.ts";

const members = listOf(z.int32(), MOST_MEMBERS);
const operandsForm = z.strictObject({ a: members, method: z.enum(GENERATORS), b: members });

export function linker(figure: HeapFigure, prepare: Prepare): Linker {
  const own = figure.scenarios.opening.scenario;
  const sources = z.array(z.string()).check(z.length(own.programs.length));
  const programsForm = z.strictObject({ setups: z.optional(sources), programs: sources });

  function visit(scenario: HeapScenario, code?: string): Visit {
    if (isSame(scenario, own)) return visitTo(figure, own);
    return {
      code,
      async show(step) {
        await prepare(scenario);
        figure.scenarios.visit(scenario, step);
      },
    };
  }

  return {
    pack: () => figure.scenarios.shown.operands ?? figure.scenarios.shown,
    unpack(data) {
      if (own.operands) {
        const { a, method, b } = operandsForm.parse(data);
        return visit(operationOn(a, method, b));
      }
      const { setups, programs } = programsForm.parse(data);
      const code = programs.map((program, lane) => (setups?.[lane] ?? "") + program).join("\n\n");
      return visit({ setups, programs }, code);
    },
  };
}
