import { say, type Sentence } from "../../../engine/sentence.ts";
import { placeOf } from "../../../engine/sets/sorted.ts";
import { count } from "../../../engine/wording.ts";
import { drawLanes, laneName, together } from "../../drawing/lanes.ts";
import type { Run, View } from "../../player/run.ts";
import { describeTable, writeOutTable } from "../../views/chains/describe.ts";
import { drawTable } from "../../views/chains/draw.ts";
import type { ChainsModel } from "../../views/chains/model.ts";
import { bucketChoices, tableFacts } from "./facts.ts";
import { growthsIn } from "./growths.ts";
import { narrateTable } from "./narrate.ts";
import type { TableReplay } from "./replay.ts";
import { lineOf } from "./steps.ts";

export interface TableView extends View {
  models: ChainsModel[];
}

const HEIGHT = { alone: 380, paired: 250 };

/** Plays one table, or two that start each operation together: the quicker waits for the other. */
export function runReplays(replays: TableReplay[], headings: string[] = []): Run<TableView> {
  const paired = replays.length > 1;
  let length = 0;
  const operationEnds = (replays[0]?.operationEnds ?? []).map(
    (_, operation) => (length += Math.max(...replays.map((replay) => replay.lengthOf(operation)))),
  );
  const landmarks = replays.flatMap((replay, lane) =>
    growthsIn(replay).map(({ at, label }) => {
      const operation = replay.operationAt(at);
      const shared = (operationEnds[operation - 1] ?? 0) + at - replay.startOf(operation);
      return { at: shared, label: paired ? `${laneName(lane)}. ${label}` : label };
    }),
  );

  function view(at: number): TableView {
    const operation = placeOf(at, operationEnds);
    const offset = at - (operationEnds[operation - 1] ?? 0);
    const lanes = replays.map((replay) => {
      const position = replay.startOf(operation) + Math.min(offset, replay.lengthOf(operation));
      const isWaiting = offset > replay.lengthOf(operation);
      return {
        replay,
        isWaiting,
        step: replay.steps[position - 1],
        model: replay.modelAt(position),
      };
    });
    const last = lanes.at(-1) as (typeof lanes)[number];
    const line = lineOf(lanes.find(({ isWaiting }) => !isWaiting)?.step);
    return {
      models: lanes.map(({ model }) => model),
      sentence: together(
        lanes.map(({ step, model }) =>
          step ? narrateTable(step, model) : introduce(model, length > 0),
        ),
      ),
      line,
      dwell: line === "rehash.move" ? 0.45 : 0.8,
      facts: () => tableFacts(last.step, last.model, at === operationEnds[operation]),
      choices: (fact) => (fact === "bucket" ? bucketChoices(last.model) : undefined),
      scene(width, pointed) {
        const drawings = lanes.map(({ replay, model }, lane) => ({
          heading: paired ? headings[lane] : undefined,
          draw(room: number) {
            const inspected = Number(pointed) < model.array.capacity ? Number(pointed) : undefined;
            const box = { x: 0, y: 0, width: room, height: HEIGHT[paired ? "paired" : "alone"] };
            const { marks, bottom } = drawTable(
              { ...model, inspected },
              replay.extent,
              box,
              paired ? "above" : "below",
            );
            return { marks, height: bottom };
          },
        }));
        const description = lanes.map(({ model }) => describeTable(model)).join(" And beside it: ");
        const inFull = () => lanes.map(({ model }) => writeOutTable(model)).join("\n\n");
        return { ...drawLanes(drawings, width), description, inFull };
      },
    };
  }
  return { length, operationEnds, landmarks: landmarks.sort((a, b) => a.at - b.at), paired, view };
}

function introduce({ array }: ChainsModel, hasSteps: boolean): Sentence {
  const contents = array.size === 0 ? "nothing" : count(array.size, "item");
  const prompt = hasSteps ? "Press Next to take a step." : "Type a key to add.";
  return say`This table holds ${contents} in ${count(array.capacity, "bucket")}. ${prompt}`;
}
