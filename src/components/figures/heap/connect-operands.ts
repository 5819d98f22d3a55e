import { find, onSubmit } from "../../browser/dom.ts";
import { readIntegers } from "../../input/read-integers.ts";
import { playOperations } from "../../player/operations.ts";
import type { Interpreter } from "./interpreter.ts";
import { MOST_MEMBERS, operationOn } from "./operands.ts";
import type { HeapFigure } from "./run.ts";

/** Two fields of members and a choice of generator, from which the program is written. */
export function connectOperands(
  figure: HeapFigure,
  form: HTMLFormElement,
  interpreter: Interpreter,
): void {
  const method = find(form, "select", HTMLSelectElement);
  const field = (name: string) => find(form, `[name=${name}]`, HTMLInputElement);
  const membersOf = (name: string) => readIntegers(field(name).value, MOST_MEMBERS);

  async function run(): Promise<void> {
    if (!(await figure.messages.fetch(interpreter.load().then(() => true)))) return;
    figure.messages.attempt(() =>
      playOperations(figure, operationOn(membersOf("a"), method.value, membersOf("b"))),
    );
  }
  onSubmit(form, () => void run());
  method.addEventListener("change", () => void run());
  figure.scenarios.onShow(({ operands }) => {
    if (!operands) return;
    method.value = operands.method;
    for (const name of ["a", "b"] as const) field(name).value = operands[name].join(", ");
  });
}
