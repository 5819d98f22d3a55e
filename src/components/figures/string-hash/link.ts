import type { Figure } from "../../player/figure.ts";
import { textOf } from "../../share/forms.ts";
import { visitTo, type Linker } from "../../share/linker.ts";
import { LONGEST_TEXT, type StringScenario } from "./run.ts";

export function linker(figure: Figure<StringScenario>): Linker {
  return {
    pack: () => figure.scenario.text,
    unpack: (data) => visitTo(figure, { text: textOf(LONGEST_TEXT).parse(data) }),
  };
}
