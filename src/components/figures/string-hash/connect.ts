import { find, onSubmit } from "../../browser/dom.ts";
import type { Connection } from "../../player/connection.ts";
import { Figure } from "../../player/figure.ts";
import { playOperations } from "../../player/operations.ts";
import { LONGEST_TEXT, runStringHash, type StringScenario } from "./run.ts";

export function connect(root: HTMLElement): Connection {
  const figure = new Figure<StringScenario>(root, runStringHash);
  const field = find(root, "[name=text]", HTMLInputElement);
  onSubmit(find(root, "form", HTMLFormElement), () => {
    if (field.value.length <= LONGEST_TEXT) playOperations(figure, { text: field.value });
    else figure.messages.complain(`This figure has room for ${LONGEST_TEXT} characters.`);
  });
  figure.scenarios.onShow(({ text }) => (field.value = text));
  figure.start();
  return { figure, loadLinker: async () => (await import("./link.ts")).linker(figure) };
}
