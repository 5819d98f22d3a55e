import { find, onAction, onSubmit } from "../../browser/dom.ts";
import { readBetween } from "../../input/read-integers.ts";
import type { Connection } from "../../player/connection.ts";
import { connectRestart, Figure } from "../../player/figure.ts";
import { Operations, playOperations } from "../../player/operations.ts";
import type { ListOperation, ListScenario } from "./record.ts";
import { runList } from "./run.ts";

export function connect(root: HTMLElement): Connection {
  const figure = new Figure<ListScenario>(root, runList);
  const field = find(root, "[name=item]", HTMLInputElement);
  const operations = new Operations(figure, "operations");
  const perform = (operation: ListOperation) =>
    playOperations(figure, operations.followedBy([operation]));
  onSubmit(find(root, "form", HTMLFormElement), (pressed) => {
    const method = pressed as "add" | "remove";
    figure.messages.attempt(() =>
      perform({ method, item: readBetween("An item", field.value, -99, 999) }),
    );
  });
  onAction(root, "iterate", () => perform({ method: "iterate" }));
  connectRestart(figure);
  figure.start();
  return { figure, loadLinker: async () => (await import("./link.ts")).linker(figure) };
}
