import type { Key } from "../../../engine/hashing/keys.ts";
import { TunedTable, type TableSettings } from "../../../engine/hashing/tuned-table.ts";
import { Position } from "../../../engine/tents/position.ts";
import { describeKey, keyObject } from "./key-objects.ts";
import { Recorder, type NumberedStep } from "../../replays/table/recorder.ts";
import type { Operation, PlainKey, TableScenario } from "./scenario.ts";
import type { Recording } from "../../replays/table/replay.ts";

/** A real table and the record of what has been done to it. It can carry on from where it is. */
export class Experiment {
  private readonly recorder = new Recorder(describeKey);
  private readonly table: TunedTable<Key>;
  private readonly scenario: TableScenario;
  private readonly settings: TableSettings;
  private readonly setup: NumberedStep[];
  private readonly done: Operation[] = [];
  private readonly rests: number[] = [];

  constructor(scenario: TableScenario, settings: TableSettings) {
    this.scenario = scenario;
    this.settings = settings;
    this.table = new TunedTable(settings, (step) => this.recorder.observe(step));
    for (const key of scenario.keys) this.table.add(this.objectFor(key));
    this.setup = this.recorder.steps.splice(0);
  }

  get progress(): number {
    return this.done.length;
  }

  /** Whether everything done so far is the beginning of this scenario. */
  leadsTo({ keys, flaw, operations }: TableScenario, settings: TableSettings): boolean {
    const sameStart =
      keys === this.scenario.keys && flaw === this.scenario.flaw && settings === this.settings;
    return sameStart && this.done.every((operation, index) => operation === operations[index]);
  }

  perform(operation: Operation): void {
    if (operation.method === "rehash") this.table.rehash(operation.capacity);
    else if (operation.method === "change") this.change(operation);
    else
      this.table[operation.method === "find" ? "get" : operation.method](
        this.objectFor(operation.key),
      );
    this.done.push(operation);
    this.rests.push(this.recorder.steps.length);
  }

  recording(): Recording {
    const { steps, items } = this.recorder;
    return {
      settings: this.settings,
      setup: this.setup,
      steps: [...steps],
      rests: [...this.rests],
      items,
    };
  }

  private change({ key, to: [row, col] }: Operation & { method: "change" }): void {
    const wanted = new Position(...key);
    const stored = this.table.valuesToArray().find((item) => wanted.equals(item));
    if (stored === undefined) throw new RangeError(`${wanted.toString()} is not in the table.`);
    this.recorder.noteChange(Object.assign(stored, { row, col }));
  }

  private objectFor(key: PlainKey): Key {
    return keyObject(key, this.scenario.flaw, this.recorder.items.length);
  }
}
