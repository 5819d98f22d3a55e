import type { Linker } from "../../player/connection.ts";
import type { Figure } from "../../player/figure.ts";
import { textOf } from "../../player/share/forms.ts";
import { visitTo } from "../../player/share/linker.ts";
import { LONGEST_TEXT, type StringScenario } from "./run.ts";

export function linker(figure: Figure<StringScenario>): Linker {
  return {
    pack: () => figure.scenarios.shown.text,
    unpack: (data) => visitTo(figure, { text: textOf(LONGEST_TEXT).parse(data) }),
  };
}
