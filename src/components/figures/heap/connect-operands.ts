import { find, onSubmit } from "../../browser/dom.ts";
import { readIntegers } from "../../input/read-integers.ts";
import { playOperations } from "../../player/operations.ts";
import { MOST_MEMBERS, operationOn } from "./operands.ts";
import type { Replays } from "./replays.ts";
import type { HeapFigure, HeapScenario } from "./run.ts";

/** Two fields of members and a choice of generator, from which the program is written. */
export function connectOperands(figure: HeapFigure, form: HTMLFormElement, replays: Replays): void {
  const method = find(form, "select", HTMLSelectElement);
  const field = (name: string) => find(form, `[name=${name}]`, HTMLInputElement);
  const membersOf = (name: string) => readIntegers(field(name).value, MOST_MEMBERS);

  async function play(scenario: HeapScenario): Promise<void> {
    if (await figure.messages.fetch(replays.load(scenario))) playOperations(figure, scenario);
  }
  const run = () =>
    figure.messages.attempt(
      () => void play(operationOn(membersOf("a"), method.value, membersOf("b"))),
    );
  onSubmit(form, run);
  method.addEventListener("change", run);
  figure.scenarios.onShow(({ operands }) => {
    if (!operands) return;
    method.value = operands.method;
    for (const name of ["a", "b"] as const) field(name).value = operands[name].join(", ");
  });
}
