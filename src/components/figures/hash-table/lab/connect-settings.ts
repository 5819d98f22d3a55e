import type { HashName } from "../../../../engine/hashing/hash-functions.ts";
import { COURSE_SETTINGS, type TableSettings } from "../../../../engine/hashing/tuned-table.ts";
import { LIMITS } from "../../../../engine/limits.ts";
import { find, onAction } from "../../../browser/dom.ts";
import { readBetween } from "../../../integers/read-integers.ts";
import type { TableFigure } from "../apply-keys.ts";
import { LOADS, suits } from "../settings.ts";

/** What the second table starts as: the choices of java.util.HashMap. */
const RIVAL: TableSettings = {
  capacity: 16,
  hash: "spread",
  trigger: "load",
  maxLoad: 0.75,
  nextSize: "double",
};

/** A change of settings runs the same operations again, on a table made the new way. */
export function connectSettings(figure: TableFigure): void {
  const forms = [...figure.root.querySelectorAll<HTMLElement>(".settings")];
  const compare = find(figure.root, "[name=compare]", HTMLInputElement);
  const use = (tables: TableSettings[]) => figure.open({ ...figure.scenario, tables });

  for (const form of forms) {
    form.addEventListener("change", () => {
      figure.attempt(() => use(forms.slice(0, figure.scenario.tables.length).map(readSettings)));
    });
  }
  compare.addEventListener("change", () => {
    const first = figure.scenario.tables.slice(0, 1);
    use(compare.checked ? [...first, RIVAL] : first);
  });
  onAction(figure.root, "course", () => use([COURSE_SETTINGS, ...figure.scenario.tables.slice(1)]));

  figure.onScenario(({ tables, keyType }) => {
    compare.checked = tables.length > 1;
    forms.forEach((form, lane) => {
      const settings = tables[lane];
      form.hidden = !settings;
      if (!settings) return;
      for (const [name, value] of Object.entries(settings))
        fieldOf(form, name).value = String(value);
      for (const option of find(form, "[name=hash]", HTMLSelectElement).options) {
        option.hidden = option.disabled = !suits(option.value as HashName, keyType);
      }
      fieldOf(form, "maxLoad").hidden = settings.trigger !== "load";
    });
  });
}

function fieldOf(form: HTMLElement, name: string): HTMLInputElement | HTMLSelectElement {
  return form.querySelector(`[name=${name}]`) as HTMLInputElement | HTMLSelectElement;
}

function readSettings(form: HTMLElement): TableSettings {
  const valueOf = (name: string) => fieldOf(form, name).value;
  const maxLoad = Number(valueOf("maxLoad").replace(",", "."));
  if (!(maxLoad >= LOADS.least && maxLoad <= LOADS.most)) {
    throw new RangeError(
      `The load factor must be a number from ${LOADS.least} to ${LOADS.most}, such as 0.75.`,
    );
  }
  return {
    capacity: readBetween("The starting capacity", valueOf("capacity"), 1, LIMITS.capacity),
    hash: valueOf("hash") as HashName,
    trigger: valueOf("trigger") as TableSettings["trigger"],
    maxLoad,
    nextSize: valueOf("nextSize") as TableSettings["nextSize"],
  };
}
