import type { KeyType, PlainKey } from "../../../../engine/hashing/plain-key.ts";
import { onAction } from "../../../browser/dom.ts";
import type { TableFigure } from "../apply-keys.ts";
import type { TableScenario } from "../scenario.ts";
import { withKeyType } from "../settings.ts";
import { connectImport } from "./import/connect-import.ts";
import { asSample } from "./keep-table.ts";
import { PRESETS } from "./presets.ts";

/** Presets and files. Each fills an empty table, and the reader's own is kept. */
export function connectSources(figure: TableFigure): void {
  const { root, scenarios } = figure;
  const tableOf = (keyType: KeyType, keys: PlainKey[]) => ({
    ...withKeyType(scenarios.latest, keyType),
    operations: keys.map((key) => ({ method: "add" as const, key })),
  });

  onAction(root, "preset", ({ dataset }) => {
    const preset = PRESETS[Number(dataset.preset)];
    if (preset) scenarios.replace(asSample(tableOf(preset.keyType, preset.keys())));
  });
  onAction(root, "empty", () => scenarios.replace(tableOf(scenarios.latest.keyType, [])));

  /** The table that the open file made. Another choice in the preview corrects it. */
  let imported: TableScenario | undefined;
  const keyImport = connectImport(
    root,
    () => scenarios.latest.keyType,
    (keyType, keys) => {
      const isCorrection = scenarios.latest === imported;
      imported = tableOf(keyType, keys);
      if (isCorrection) scenarios.edit(imported);
      else scenarios.replace(imported);
    },
  );
  scenarios.onShow(({ operations }) => {
    if (operations[0] !== imported?.operations[0]) keyImport.clear();
  });
}
