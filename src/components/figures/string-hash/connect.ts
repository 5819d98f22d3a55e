import { find, onSubmit } from "../../browser/dom.ts";
import { Figure, type Connection } from "../../player/figure.ts";
import { LONGEST_TEXT, runStringHash, type StringScenario } from "./run.ts";

export function connect(root: HTMLElement): Connection {
  const figure = new Figure<StringScenario>(root, runStringHash);
  const field = find(root, "[name=text]", HTMLInputElement);
  onSubmit(find(root, "form", HTMLFormElement), () => {
    if (field.value.length <= LONGEST_TEXT) figure.extend({ text: field.value });
    else figure.complain(`This figure has room for ${LONGEST_TEXT} characters.`);
  });
  figure.onChange(({ text }) => (field.value = text));
  figure.start();
  return { figure, loadLinker: async () => (await import("./link.ts")).linker(figure) };
}
