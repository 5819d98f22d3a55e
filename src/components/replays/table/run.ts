import { placeOf } from "../../../engine/sets/sorted.ts";
import { count } from "../../../engine/wording.ts";
import { drawLanes, laneName, together } from "../../drawing/lanes.ts";
import type { Run, View } from "../../player/run.ts";
import { say, type Sentence } from "../../../engine/sentence.ts";
import { drawTable } from "../../views/chains/draw.ts";
import { bucketChoices, tableFacts } from "./facts.ts";
import { narrateTable } from "./narrate.ts";
import { describeTable, type TablePicture } from "../../views/chains/model.ts";
import { summarise } from "../../figures/hash-table/settings.ts";
import type { Track } from "./replay.ts";

export interface TableView extends View {
  pictures: TablePicture[];
}

const HEIGHT = { alone: 380, paired: 250 };

/** Plays one table, or two that start each operation together: the quicker waits for the other. */
export function runTracks(tracks: Track[]): Run<TableView> {
  const paired = tracks.length > 1;
  let length = 0;
  const rests = (tracks[0]?.recording.rests ?? []).map(
    (_, operation) => (length += Math.max(...tracks.map((track) => track.lengthOf(operation)))),
  );
  const landmarks = tracks.flatMap((track, lane) =>
    track.growths.map(({ at, label }) => {
      const operation = track.operationAt(at);
      const shared = (rests[operation - 1] ?? 0) + at - track.startOf(operation);
      return { at: shared, label: paired ? `${laneName(lane)}. ${label}` : label };
    }),
  );
  const headings = summarise(tracks.map(({ recording }) => recording.settings));

  function view(at: number): TableView {
    const operation = placeOf(at, rests);
    const offset = at - (rests[operation - 1] ?? 0);
    const lanes = tracks.map((track) => {
      const position = track.startOf(operation) + Math.min(offset, track.lengthOf(operation));
      const isWaiting = offset > track.lengthOf(operation);
      return {
        track,
        isWaiting,
        step: track.recording.steps[position - 1],
        picture: track.pictureAt(position),
      };
    });
    const last = lanes.at(-1) as (typeof lanes)[number];
    const line = lanes.find(({ isWaiting }) => !isWaiting)?.step?.kind;
    return {
      pictures: lanes.map(({ picture }) => picture),
      sentence: together(
        lanes.map(({ step, picture }) =>
          step ? narrateTable(step, picture) : introduce(picture, length > 0),
        ),
      ),
      line: line === "key.change" ? undefined : line,
      dwell: line === "rehash.move" ? 0.45 : 0.8,
      facts: () => tableFacts(last.step, last.picture, at === rests[operation]),
      choices: (fact) => (fact === "bucket" ? bucketChoices(last.picture) : undefined),
      scene(width, pointed) {
        const drawings = lanes.map(({ track, picture }, lane) => ({
          heading: paired ? headings[lane] : undefined,
          draw(room: number) {
            const inspected =
              Number(pointed) < picture.array.capacity ? Number(pointed) : undefined;
            const box = { x: 0, y: 0, width: room, height: HEIGHT[paired ? "paired" : "alone"] };
            const { marks, bottom } = drawTable(
              { ...picture, inspected },
              track.plan,
              box,
              paired ? "above" : "below",
            );
            return { marks, height: bottom };
          },
        }));
        const description = lanes
          .map(({ picture }) => describeTable(picture))
          .join(" And beside it: ");
        return { ...drawLanes(drawings, width), description };
      },
    };
  }
  return { length, rests, landmarks: landmarks.sort((a, b) => a.at - b.at), paired, view };
}

function introduce({ array }: TablePicture, hasSteps: boolean): Sentence {
  const contents = array.size === 0 ? "nothing" : count(array.size, "item");
  const prompt = hasSteps ? "Press Next to take a step." : "Type a key to add.";
  return say`This table holds ${contents} in ${count(array.capacity, "bucket")}. ${prompt}`;
}
