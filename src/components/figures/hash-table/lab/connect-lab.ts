import { LIMITS } from "../../../../engine/limits.ts";
import { find, onAction, onSubmit } from "../../../browser/dom.ts";
import { laneName } from "../../../drawing/lanes.ts";
import { readBetween } from "../../../input/read-integers.ts";
import { listLandmarks } from "../../../player/landmarks.ts";
import { describeBucket } from "../../../views/chains/describe.ts";
import type { ChainsModel } from "../../../views/chains/model.ts";
import { perform, type TableFigure, type TableOperations } from "../apply-keys.ts";
import { connectSettings } from "./connect-settings.ts";
import { connectSources } from "./connect-sources.ts";

const MOST_ITEMS_LISTED = 100;

export function connectLab(figure: TableFigure, operations: TableOperations): void {
  connectSources(figure);
  connectSettings(figure, operations);
  connectInspector(figure);

  const rehash = find(figure.root, ".rehash-form", HTMLFormElement);
  onSubmit(rehash, () => {
    figure.messages.attempt(() => {
      const capacity = readBetween(
        "The capacity",
        find(rehash, "input", HTMLInputElement).value,
        1,
        LIMITS.capacity,
      );
      perform(figure, operations, [{ method: "rehash", capacity }]);
    });
  });
  figure.scenarios.onShow(() =>
    listLandmarks(find(figure.root, ".moments", HTMLElement), figure.player),
  );
}

/** Keeps one bucket's chain written out as the steps go by. */
function connectInspector(figure: TableFigure): void {
  const form = find(figure.root, ".inspect-form", HTMLFormElement);
  const field = find(form, "input", HTMLInputElement);
  const models = () => figure.player.run.view(figure.player.at).models;
  let [firstOperation] = figure.scenarios.shown.operations;
  let bucket: number | undefined;

  function report(shown: ChainsModel[]): void {
    const lines = shown.map((picture, lane) => {
      if (bucket === undefined) return "";
      const line =
        bucket < picture.array.capacity
          ? describeBucket(picture, bucket, MOST_ITEMS_LISTED)
          : `There is no bucket ${bucket}.`;
      return shown.length > 1 ? `${laneName(lane)}. ${line}` : line;
    });
    find(form, "output", HTMLElement).textContent = lines.join(" ");
  }
  function inspect(index: number | undefined): void {
    bucket = index;
    field.value = String(index ?? "");
    figure.stage.pointAt(index?.toString());
    report(models());
  }

  onSubmit(form, () => {
    const last = Math.max(...models().map(({ array }) => array.capacity - 1));
    figure.messages.attempt(() =>
      inspect(
        field.value.trim() === "" ? undefined : readBetween("The bucket", field.value, 0, last),
      ),
    );
  });
  onAction(form, "longest", () => inspect(models()[0]?.array.fullestBucket()));
  figure.scenarios.onShow(({ operations }) => {
    // A bucket of another table means nothing here.
    if (operations[0] !== firstOperation) inspect(undefined);
    firstOperation = operations[0];
  });
  figure.player.onMove(({ view }) => report(view.models));
}
