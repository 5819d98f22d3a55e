import type { TableStep } from "../../../engine/hashing/steps.ts";
import type { Mark } from "../../drawing/marks.ts";
import type { Tone } from "../../drawing/tone.ts";

/** How a key looks. */
export interface Item {
  /** As code would write it. Equal keys have the same name, and unequal keys never do. */
  name: string;
  /** The shorter form that goes in its box. */
  label: string;
  tone: Tone;
  /** A small picture of a map entry's value. */
  emblem?: (size: number) => Mark;
}

/** A table's step with its key replaced by a number, which indexes the catalogue. */
export type NumberedStep = TableStep<number>;

/** Numbers each key that a table is handed, so that frames can be arrays of integers. */
export class Catalogue<T> {
  readonly items: Item[] = [];
  private readonly storedIds = new Map<string, number>();
  private readonly describe: (key: T) => Item;

  constructor(describe: (key: T) => Item) {
    this.describe = describe;
  }

  number(step: TableStep<T>): NumberedStep {
    if (!("item" in step)) return step;
    const item = this.describe(step.item);
    switch (step.kind) {
      case "table.add":
      case "table.get":
      case "table.remove":
        return { ...step, item: this.items.push(item) - 1 };
      case "table.store":
        this.storedIds.set(item.name, this.items.length - 1);
        return { ...step, item: this.items.length - 1 };
      default:
        return { ...step, item: this.storedIds.get(item.name) as number };
    }
  }
}
