import { DIVIDER, type CodeRecord, type DrillRecord } from "./records.ts";

const PREFIX = "setpiece.";
const FORMAT = { format: "setpiece-progress", version: 1 };
export const MOST_BYTES = 5 * 2 ** 20;

/** Stored text by its key. Text is carried as it is, so that even a damaged entry is not lost. */
export type Entries = Record<string, string>;

const isProgress = (key: string) => key.startsWith(PREFIX) && !key.startsWith(`${PREFIX}theme.`);

export function entriesIn(storage: Storage): Entries {
  const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "");
  return Object.fromEntries(
    keys.filter(isProgress).map((key) => [key, storage.getItem(key) ?? ""]),
  );
}

export function writeBackup(entries: Entries): string {
  return JSON.stringify({ ...FORMAT, entries }, undefined, 2);
}

/** Throws a RangeError that says why the text is no backup. */
export function readBackup(text: string): Entries {
  const { format, version, entries } = Object(parse(text)) as Record<string, unknown>;
  if (format !== FORMAT.format)
    throw new RangeError("This is not a progress file. Choose one that Export made.");
  if (version !== FORMAT.version)
    throw new RangeError("This file is from a newer Setpiece, and cannot be read by this one.");
  const pairs =
    typeof entries === "object" && entries !== null ? Object.entries(entries) : undefined;
  if (!pairs?.every(([key, value]) => isProgress(key) && typeof value === "string")) {
    throw new RangeError("This progress file is damaged. Nothing was imported.");
  }
  return entries as Entries;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The better of two versions of an entry. Where neither is better, the reader's own stays. */
export function merge(key: string, own: string | undefined, imported: string): string {
  if (own === undefined || own === imported) return imported;
  const [ours, theirs] = [parse(own), parse(imported)];
  if (!ours || !theirs) return own;
  if (key.startsWith(`${PREFIX}taxman.best.`))
    return Number(imported) > Number(own) ? imported : own;
  if (key.startsWith(`${PREFIX}drill.`))
    return (theirs as DrillRecord).asked > (ours as DrillRecord).asked ? imported : own;
  if (!key.startsWith(`${PREFIX}code.`)) return own;

  const [a, b] = [ours as CodeRecord, theirs as CodeRecord];
  if (typeof b.code !== "string") return own;
  const scores = [a.score, b.score].filter((score) => typeof score === "number");
  const versions = [a.other, b.code, b.other].flatMap((text) =>
    typeof text === "string" ? text.split(DIVIDER) : [],
  );
  const other =
    [...new Set(versions)].filter((version) => version !== a.code).join(DIVIDER) || undefined;
  return JSON.stringify({
    code: a.code,
    passed: a.passed || b.passed,
    score: scores.length > 0 ? Math.max(...scores) : undefined,
    other,
  });
}

/** Stores all of the entries, or if storage fills up on the way, none of them. */
export function restore(storage: Storage, entries: Entries): void {
  const before = entriesIn(storage);
  try {
    for (const [key, text] of Object.entries(entries))
      storage.setItem(key, merge(key, before[key], text));
  } catch (cause) {
    for (const key of Object.keys(entries)) if (!(key in before)) storage.removeItem(key);
    for (const [key, text] of Object.entries(before))
      if (storage.getItem(key) !== text) storage.setItem(key, text);
    throw new RangeError("The browser's storage is full. Nothing was imported.", { cause });
  }
}
