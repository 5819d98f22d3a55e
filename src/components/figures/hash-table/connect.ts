import { find, onAction, onSubmit } from "../../browser/dom.ts";
import { connectExtras } from "../../player/extras.ts";
import { Figure, type Connection } from "../../player/figure.ts";
import { perform, type TableFigure } from "./apply-keys.ts";
import type { Experiment } from "./experiment.ts";
import { readKeys } from "./read-keys.ts";
import { runTable } from "./run.ts";
import { loadLab, saveLab } from "./saved.ts";
import type { KeyType } from "./scenario.ts";
import { withKeyType } from "./settings.ts";

export function connect(root: HTMLElement): Connection {
  const experiments: Experiment[] = [];
  const figure: TableFigure = new Figure(root, (scenario) => runTable(scenario, experiments));
  const form = find(root, ".key-form", HTMLFormElement);
  const field = find(form, "textarea", HTMLTextAreaElement);
  const keyType = find(root, "[name=keyType]", HTMLSelectElement);

  onSubmit(form, (pressed) => {
    figure.attempt(() => {
      const method = pressed as "add" | "find" | "remove";
      perform(
        figure,
        readKeys(field.value, figure.scenario.keyType).map((key) => ({ method, key })),
      );
      // Selected, it can be typed over, or used again with another button.
      field.select();
    });
  });
  // The field is a textarea so that a pasted list keeps its line breaks.
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit(find(form, "[value=add]", HTMLButtonElement));
  });
  keyType.addEventListener("change", () =>
    figure.open(withKeyType(figure.scenario, keyType.value as KeyType)),
  );
  onAction(root, "restart", () => figure.restart());

  figure.onScenario((scenario) => {
    keyType.value = scenario.keyType;
    field.placeholder = keyType.selectedOptions[0]?.dataset.example ?? "";
  });
  const isLab = root.querySelector(".drawers") !== null;
  const saved = isLab ? loadLab() : undefined;
  figure.start(saved && [saved]);
  if (isLab) figure.onOwnChange(saveLab);
  connectExtras(figure, () =>
    import("./lab/connect-lab.ts").then(({ connectLab }) => connectLab(figure)),
  );
  return { figure, loadLinker: async () => (await import("./link.ts")).linker(figure) };
}
