import { find, onAction, onSubmit } from "../../browser/dom.ts";
import { Figure, type Connection } from "../../player/figure.ts";
import { readBetween } from "../../integers/read-integers.ts";
import { readString } from "../hash-table/read-keys.ts";
import { runMap, type MapOperation, type MapScenario } from "./run.ts";

export function connect(root: HTMLElement): Connection {
  const figure = new Figure<MapScenario>(root, runMap);
  const valueOf = (name: string) => find(root, `[name=${name}]`, HTMLInputElement).value;

  function readOperation(method: MapOperation["method"]): MapOperation {
    const key = readString(valueOf("key").trim());
    if (key === "") throw new RangeError("Type a key first.");
    if (method === "get" || method === "remove") return { method, key };
    return { method, key, value: readBetween("The value", valueOf("value"), 0, 999) };
  }
  onSubmit(find(root, "form", HTMLFormElement), (pressed) => {
    figure.attempt(() => {
      const operations = [
        ...figure.reached(figure.scenario.operations),
        readOperation(pressed as MapOperation["method"]),
      ];
      figure.extend({ ...figure.scenario, operations });
    });
  });
  onAction(root, "restart", () => figure.restart());
  figure.start();
  return { figure, loadLinker: async () => (await import("./link.ts")).linker(figure) };
}
