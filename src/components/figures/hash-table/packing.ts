// A table's scenario as a link holds it. Operations of one kind go together, as in
// `["add", 7, { from: 20, to: 90 }]`, and the course's settings are left out.
import * as z from "zod/mini";
import { HASH_FUNCTIONS, type HashName } from "../../../engine/hashing/hash-functions.ts";
import type { TableSettings } from "../../../engine/hashing/tuned-table.ts";
import { withCommas } from "../../../engine/integers.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { between, textOf } from "../../share/forms.ts";
import { integersFrom } from "../../integers/integer-lists.ts";
import { requireRoom } from "./read-keys.ts";
import { FLAWS, KEY_TYPES, type Operation, type PlainKey, type TableScenario } from "./scenario.ts";
import { LOADS } from "./settings.ts";

const MOST_OPERATIONS = 5 * LIMITS.keysInFigure;
const SHORTEST_RANGE = 8;
/** What links leave unsaid. These stay as they are even if the site's defaults change. */
const UNSAID: TableSettings = {
  capacity: 11,
  hash: "own",
  trigger: "average",
  maxLoad: 0.75,
  nextSize: "prime",
};

const position = z.tuple([z.int32(), z.int32()]);
const key = z.union([z.int32(), textOf(LIMITS.keyLength), position]);
const range = z.strictObject({ from: z.int32(), to: z.int32() });
const capacity = between(1, LIMITS.capacity);
const batch = z.union([
  z.tuple([z.enum(["add", "find", "remove"])], z.union([key, range])),
  z.tuple([z.literal("rehash"), capacity]),
  z.tuple([z.literal("change"), position, position]),
]);
const settings = z.partial(
  z.strictObject({
    capacity,
    hash: z.enum(Object.keys(HASH_FUNCTIONS) as HashName[]),
    trigger: z.enum(["average", "load", "never"]),
    maxLoad: z.number().check(z.gte(LOADS.least), z.lte(LOADS.most)),
    nextSize: z.enum(["prime", "double", "double+1"]),
  }),
);
const form = z.strictObject({
  type: z.enum(KEY_TYPES),
  flaw: z.optional(z.enum(FLAWS)),
  tables: z.array(settings).check(z.minLength(1), z.maxLength(2)),
  keys: z.array(key),
  run: z.array(batch),
});

type Batch = z.infer<typeof batch>;
type Entry = PlainKey | z.infer<typeof range>;

export function packTable({ keyType, flaw, tables, keys, operations }: TableScenario): unknown {
  requireFewEnough(operations.length);
  const said = (table: TableSettings) =>
    Object.entries(table).filter(([name, value]) => UNSAID[name as keyof TableSettings] !== value);
  return {
    type: keyType,
    flaw,
    tables: tables.map((table) => Object.fromEntries(said(table))),
    keys,
    run: inBatches(operations),
  };
}

export function unpackTable(data: unknown): TableScenario {
  const { type, flaw, tables, keys, run } = form.parse(data);
  const entries = run.flatMap(([, ...rest]): Entry[] => rest);
  requireFewEnough(entries.reduce<number>((sum, entry) => sum + sizeOf(entry), 0));
  const operations = run.flatMap(operationsIn);
  requireRoom(keys.length + operations.filter(({ method }) => method === "add").length);
  return {
    keyType: type,
    flaw,
    tables: tables.map((table) => ({ ...UNSAID, ...table })),
    keys,
    operations,
  };
}

function requireFewEnough(operations: number): void {
  if (operations > MOST_OPERATIONS)
    throw new RangeError(
      `It has more than the limit of ${withCommas(MOST_OPERATIONS)} operations.`,
    );
}

function inBatches(operations: Operation[]): Batch[] {
  const batches: Batch[] = [];
  let keys: PlainKey[] = [];
  operations.forEach((operation, index) => {
    if (operation.method === "rehash") batches.push(["rehash", operation.capacity]);
    else if (operation.method === "change") batches.push(["change", operation.key, operation.to]);
    else {
      keys.push(operation.key);
      if (operations[index + 1]?.method === operation.method) return;
      batches.push([operation.method, ...withRanges(keys)]);
      keys = [];
    }
  });
  return batches;
}

function withRanges(keys: PlainKey[]): Entry[] {
  const entries: Entry[] = [];
  for (let index = 0; index < keys.length; index++) {
    const from = keys[index] as PlainKey;
    let length = 1;
    while (typeof from === "number" && keys[index + length] === from + length) length++;
    if (typeof from === "number" && length >= SHORTEST_RANGE) {
      entries.push({ from, to: from + length - 1 });
      index += length - 1;
    } else entries.push(from);
  }
  return entries;
}

const isRange = (entry: Entry) => typeof entry === "object" && "from" in entry;
const sizeOf = (entry: Entry) => (isRange(entry) ? Math.max(0, entry.to - entry.from + 1) : 1);

function operationsIn(each: Batch): Operation[] {
  if (each[0] === "rehash") return [{ method: "rehash", capacity: each[1] }];
  if (each[0] === "change") return [{ method: "change", key: each[1], to: each[2] }];
  const [method, ...entries] = each;
  return entries
    .flatMap((entry): PlainKey[] =>
      isRange(entry) ? integersFrom(entry.from, sizeOf(entry)) : [entry],
    )
    .map((key) => ({ method, key }));
}
