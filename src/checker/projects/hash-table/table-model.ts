// What a hash table must answer. Its load and its chains are judged against its own buckets.
import { isPrime } from "../../../engine/hashing/primes.ts";
import type { Value } from "../../../java/vm/values.ts";
import type { JavaRunner, Result } from "../../runners/java/java-runner.ts";
import type { Call } from "../calls.ts";
import {
  about,
  exactly,
  inAnyOrder,
  NO_EXCEPTION,
  theStored,
  type Expectation,
} from "../expectations.ts";
import type { Model } from "../specification.ts";
import { bucketsUsedBy, FORMULAS, readBuckets, type Buckets } from "./buckets.ts";
import { itemOf, type Item } from "./items.ts";

const FIRST_CAPACITY = 11;
const MOST_AVERAGE = 1.2;
const MOST_LOAD = 0.7;

/** The ways in which the number of buckets can be wrong. A failing `getLoad` shows them. */
export const WRONG_CAPACITY = {
  first: "a new table has 11 buckets",
  early: "the table must not have changed its size",
  late: "the table must have grown",
  size: "the table must grow to a prime above twice its size",
  asked: "the table must have the size that `rehash` was given",
};

function primeAbove(least: number): number {
  return isPrime(least + 1) ? least + 1 : primeAbove(least + 1);
}

export class TableModel implements Model {
  private readonly runner: JavaRunner;
  private readonly items = new Map<Item, Value | undefined>();
  private buckets: Buckets | undefined;
  /** The index formulas that agree with all that the table has done so far. */
  private formulas = FORMULAS;
  private wrong: { capacity: number; reason: string } | undefined;

  constructor(runner: JavaRunner) {
    this.runner = runner;
    this.buckets = readBuckets(runner);
    this.require(FIRST_CAPACITY, WRONG_CAPACITY.first);
  }

  expect({ method, args: [argument], on }: Call): Expectation | undefined {
    if (on) return NO_EXCEPTION;
    const { items, buckets, wrong } = this;
    const item = itemOf(argument);
    const isThere = items.has(item);
    switch (method) {
      case "add":
        if (!isThere) items.set(item, undefined);
        return exactly(!isThere);
      case "remove":
        return exactly(items.delete(item));
      case "get":
        return isThere ? theStored(item, items.get(item)) : exactly(null);
      case "rehash":
        return exactly(items.size / Number(item) <= MOST_LOAD);
      case "valuesToArray":
        return inAnyOrder([...items.keys()]);
      case "getLoad":
        return wrong
          ? about(items.size / wrong.capacity, `, since ${wrong.reason}`)
          : buckets && about(items.size / buckets.capacity);
      case "getAvgChainLength":
        return buckets?.used.length && items.size > 0
          ? about(items.size / buckets.used.length)
          : undefined;
      default:
        return exactly(method === "size" ? items.size : isThere);
    }
  }

  observe({ method, args, on }: Call, { plain, passed }: Result): void {
    if (on || !["add", "remove", "rehash"].includes(method)) return;
    const hasAdded = method === "add" && plain === true;
    if (hasAdded) this.items.set(itemOf(args[0]), passed[0]);
    const before = this.buckets?.capacity;
    const after = (this.buckets = readBuckets(this.runner));
    if (before === undefined || !after) return;
    this.formulas = this.formulas.filter(
      (formula) =>
        bucketsUsedBy(this.items.keys(), after.capacity, formula).join() === after.used.join(),
    );
    if (after.capacity !== before) this.wrong = undefined;
    if (method !== "rehash") this.judgeGrowth(before, after.capacity, hasAdded);
    else if (plain) this.require(Number(args[0]), WRONG_CAPACITY.asked);
    else this.require(before, WRONG_CAPACITY.early);
  }

  private judgeGrowth(before: number, after: number, hasAdded: boolean): void {
    const { items, formulas } = this;
    if (formulas.length === 0) return;
    const crowded = formulas.filter(
      (formula) => items.size / bucketsUsedBy(items.keys(), before, formula).length > MOST_AVERAGE,
    );
    if (crowded.length === 0) this.require(before, WRONG_CAPACITY.early);
    else if (after === before && hasAdded && crowded.length === formulas.length)
      this.require(primeAbove(2 * before), WRONG_CAPACITY.late);
    else if (after !== before && (after <= 2 * before || !isPrime(after)))
      this.require(primeAbove(2 * before), WRONG_CAPACITY.size);
  }

  private require(capacity: number, reason: string): void {
    if (this.buckets && this.buckets.capacity !== capacity) this.wrong ??= { capacity, reason };
  }
}
