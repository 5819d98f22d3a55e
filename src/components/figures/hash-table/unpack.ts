// Checks and reads what `pack.ts` writes.
import * as z from "zod/mini";
import { HASH_FUNCTIONS, type HashName } from "../../../engine/hashing/hash-functions.ts";
import { KEY_TYPES, type PlainKey } from "../../../engine/hashing/plain-key.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { integersFrom } from "../../input/integer-lists.ts";
import { between, textOf } from "../../player/share/forms.ts";
import { requireFewOperations, requireWithinLimits } from "./limits.ts";
import { UNSAID, type Batch, type Entry } from "./pack.ts";
import { FLAWS, type Operation, type TableScenario } from "./scenario.ts";
import { LOADS } from "./settings.ts";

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

export function unpackTable(data: unknown): TableScenario {
  const { type, flaw, tables, keys, run } = form.parse(data);
  const entries = run.flatMap(([, ...rest]): Entry[] => rest);
  // A few characters can name a range too long to write out.
  requireFewOperations(entries.reduce<number>((sum, entry) => sum + sizeOf(entry), 0));
  const scenario = {
    keyType: type,
    flaw,
    tables: tables.map((table) => ({ ...UNSAID, ...table })),
    keys,
    operations: run.flatMap(operationsIn),
  };
  requireWithinLimits(scenario);
  return scenario;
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
