import { find, onAction, onSubmit } from "../../browser/dom.ts";
import { Figure, type Connection } from "../../player/figure.ts";
import { readBetween } from "../../integers/read-integers.ts";
import type { ListOperation, ListScenario } from "./record.ts";
import { runList } from "./run.ts";

export function connect(root: HTMLElement): Connection {
  const figure = new Figure<ListScenario>(root, runList);
  const field = find(root, "[name=item]", HTMLInputElement);
  const perform = (operation: ListOperation) => {
    figure.extend({
      ...figure.scenario,
      operations: [...figure.reached(figure.scenario.operations), operation],
    });
  };
  onSubmit(find(root, "form", HTMLFormElement), (pressed) => {
    const method = pressed as "add" | "remove";
    figure.attempt(() => perform({ method, item: readBetween("An item", field.value, -99, 999) }));
  });
  onAction(root, "iterate", () => perform({ method: "iterate" }));
  onAction(root, "restart", () => figure.restart());
  figure.start();
  return { figure, loadLinker: async () => (await import("./link.ts")).linker(figure) };
}
