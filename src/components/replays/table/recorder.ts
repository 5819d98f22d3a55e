import type {
  BucketStep,
  CompareStep,
  LinkStep,
  TableStep,
} from "../../../engine/hashing/steps.ts";
import type { Mark } from "../../drawing/marks.ts";
import type { Tone } from "../../drawing/tone.ts";

/** How a key looks. */
export interface Item {
  /** As code would write it. */
  name: string;
  /** The shorter form that goes in its box. */
  label: string;
  tone: Tone;
  /** A small picture of a map entry's value. */
  emblem?: (size: number) => Mark;
}

/** A table's step with each key replaced by its number, so that frames can be integer arrays. */
export type NumberedStep =
  | Exclude<BucketStep<number>, { kind: "map.update" }>
  | { kind: CompareStep<never>["kind"]; item: number; equal: boolean; times: number }
  | { kind: "map.update" | "key.change"; item: number; into: number };

/** Further down a chain, the comparisons that fail are told as one step. */
const COMPARISONS_TOLD = 5;

function isLink<T>(step: TableStep<T>): step is LinkStep<T> {
  return step.kind.startsWith("link.");
}

/** Listens to a table, and numbers each key that the table is handed. */
export class Recorder<T> {
  readonly items: Item[] = [];
  readonly steps: NumberedStep[] = [];
  private readonly describe: (key: T) => Item;
  /** By identity: a broken `equals` lets a table store two keys that look alike. */
  private readonly storedIds = new Map<T, number>();
  private inHand: T | undefined;
  private comparisons = 0;

  constructor(describe: (key: T) => Item) {
    this.describe = describe;
  }

  observe(step: TableStep<T>): void {
    switch (step.kind) {
      case "list.compare":
      case "list.compare-to-remove":
        this.compare(step);
        break;
      case "table.add":
      case "table.get":
      case "table.remove":
        this.inHand = step.item;
        this.comparisons = 0;
        this.steps.push({ kind: step.kind, item: this.enter(step.item) });
        break;
      case "table.store":
        this.storedIds.set(this.inHand as T, this.items.length - 1);
        this.steps.push(step);
        break;
      case "rehash.move":
        this.steps.push({ ...step, item: this.idOf(step.item) });
        break;
      case "map.update":
        this.noteChange(step.item, step.kind);
        break;
      default:
        if (!isLink(step)) this.steps.push(step);
    }
  }

  /** Records that a stored object no longer looks as it did. */
  noteChange(key: T, kind: "map.update" | "key.change" = "key.change"): void {
    this.steps.push({ kind, item: this.idOf(key), into: this.enter(key) });
  }

  private compare({ kind, node, equal }: CompareStep<T>): void {
    const last = this.steps.at(-1);
    const isRoutine = !equal && this.comparisons++ > COMPARISONS_TOLD;
    if (isRoutine && last && "times" in last) last.times++;
    else this.steps.push({ kind, item: this.idOf(node.item), equal, times: 1 });
  }

  private enter(key: T): number {
    return this.items.push(this.describe(key)) - 1;
  }

  private idOf(key: T): number {
    return this.storedIds.get(key) as number;
  }
}
