import { onAction } from "../../../browser/dom.ts";
import type { TableFigure } from "../apply-keys.ts";
import type { KeyType, PlainKey } from "../scenario.ts";
import { withKeyType } from "../settings.ts";
import { connectImport } from "./import/connect-import.ts";
import { PRESETS } from "./presets.ts";

/** Presets and files. Each fills an empty table, and can be undone. */
export function connectSources(figure: TableFigure): void {
  const { root } = figure;
  const fill = (keyType: KeyType, keys: PlainKey[]) => {
    const operations = keys.map((key) => ({ method: "add" as const, key }));
    figure.open({ ...withKeyType(figure.scenario, keyType), operations });
  };

  onAction(root, "preset", ({ dataset }) => {
    const preset = PRESETS[Number(dataset.preset)];
    if (preset) fill(preset.keyType, preset.keys());
  });
  onAction(root, "empty", () => fill(figure.scenario.keyType, []));
  connectImport(root, () => figure.scenario.keyType, fill);
}
