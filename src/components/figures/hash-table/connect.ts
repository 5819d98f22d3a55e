import { find, onAction, onSubmit } from "../../player/dom.ts";
import { Figure } from "../../player/figure.ts";
import { readKeys } from "./read-keys.ts";
import { runTable } from "./run.ts";
import type { KeyType, TableScenario } from "./scenario.ts";

export function connect(root: HTMLElement): void {
  const figure = new Figure<TableScenario>(root, runTable);
  const field = find(root, "[name=keys]", HTMLInputElement);
  const keyType = find(root, "[name=keyType]", HTMLSelectElement);

  onSubmit(find(root, "form", HTMLFormElement), (pressed) => {
    figure.attempt(() => {
      const { scenario } = figure;
      const method = pressed as "add" | "find" | "remove";
      const added = readKeys(field.value, scenario.keyType).map((key) => ({ method, key }));
      const operations = [...figure.reached(scenario.operations), ...added];
      figure.extend({ ...scenario, operations }, added.length);
      field.value = "";
    });
  });
  keyType.addEventListener("change", () => {
    figure.open({ keyType: keyType.value as KeyType, keys: [], operations: [] });
  });
  onAction(root, "restart", () => figure.open(figure.opening.scenario, figure.opening.step));

  figure.onScenario((scenario) => {
    keyType.value = scenario.keyType;
    field.placeholder = keyType.selectedOptions[0]?.dataset.example ?? "";
  });
  figure.start();
}
