import { FIRST_CAPACITY, HashTable } from "../../../engine/hashing/hash-table.ts";
import { count } from "../../../engine/wording.ts";
import type { Run } from "../../player/run.ts";
import { say, type Sentence } from "../../player/sentence.ts";
import { Timeline } from "../../player/timeline.ts";
import { drawTable } from "./draw.ts";
import { applyTableStep, emptyTable } from "./frames.ts";
import { Catalogue, type Item, type NumberedStep } from "./items.ts";
import { narrateTable } from "./narrate.ts";
import { describeTable, pictureOf, type TablePicture } from "./picture.ts";
import { planTable } from "./plan.ts";
import type { Operation, PlainKey, TableScenario } from "./scenario.ts";

export const TABLE_METHODS = [
  "HashTable.add",
  "HashTable.indexFor",
  "SimpleList.indexOf",
  "HashTable.grow",
  "HashTable.nextPrime",
  "HashTable.moveTo",
  "HashTable.get",
  "HashTable.remove",
  "SimpleList.remove",
  "HashTable.rehash",
];

const HEIGHT = 380;

export function runTable(scenario: TableScenario): Run {
  const { first, steps, rests, items } = record(scenario);
  const timeline = new Timeline(first, steps, applyTableStep);
  const plan = planTable(first, steps, items);
  return {
    length: steps.length,
    rests,
    landmarks: steps.flatMap((step, index) =>
      step.kind === "rehash.allocate" ? { at: index + 1, label: `Rehash to ${step.capacity}` } : [],
    ),
    view(at) {
      const step = steps[at - 1];
      const picture = pictureOf(timeline.frameAt(at), items);
      return {
        sentence: step ? narrateTable(step, picture) : introduce(picture, steps.length > 0),
        line: step?.kind,
        dwell: step?.kind === "rehash.move" ? 0.45 : 0.8,
        scene(width) {
          const { marks, bottom } = drawTable(picture, plan, { x: 0, y: 0, width, height: HEIGHT });
          return { marks, height: bottom, description: describeTable(picture) };
        },
      };
    },
  };
}

function record({ keys, operations }: TableScenario) {
  const catalogue = new Catalogue(describeKey);
  const steps: NumberedStep[] = [];
  const table = new HashTable<PlainKey>({ observer: (step) => steps.push(catalogue.number(step)) });

  for (const key of keys) table.add(key);
  const setup = steps.splice(0);
  const rests = operations.map((operation) => {
    perform(table, operation);
    return steps.length;
  });

  const first = emptyTable(FIRST_CAPACITY, catalogue.items.length);
  for (const step of setup) applyTableStep(first, step);
  first.probe = undefined;
  return { first, steps, rests, items: catalogue.items };
}

function perform(table: HashTable<PlainKey>, operation: Operation): void {
  if (operation.method === "rehash") table.rehash(operation.capacity);
  else table[operation.method === "find" ? "get" : operation.method](operation.key);
}

function describeKey(key: PlainKey): Item {
  const name = JSON.stringify(key);
  return { name, label: String(key).trim() === "" ? name : String(key), tone: "key" };
}

function introduce({ array }: TablePicture, hasSteps: boolean): Sentence {
  const contents = array.size === 0 ? "nothing" : count(array.size, "item");
  const prompt = hasSteps ? "Press Next to take a step." : "Type a key to add.";
  return say`This table holds ${contents} in ${count(array.capacity, "bucket")}. ${prompt}`;
}
