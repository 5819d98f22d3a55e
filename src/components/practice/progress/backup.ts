const PREFIX = "setpiece.";
const FORMAT = { format: "setpiece-progress", version: 1 };
/** Browsers store about 5 MB, and writing that as JSON makes it longer. */
export const MOST_MEGABYTES = 20;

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

/** Makes storage hold these entries, or if it fills up on the way, leaves it as it was. */
export function store(storage: Storage, entries: Entries): void {
  const before = entriesIn(storage);
  try {
    overwrite(storage, entries);
  } catch (cause) {
    overwrite(storage, before);
    throw new RangeError("The browser's storage is full. Nothing was imported.", { cause });
  }
}

function overwrite(storage: Storage, entries: Entries): void {
  // Removing comes first, to make room.
  for (const [key, text] of Object.entries(entriesIn(storage)))
    if (entries[key] !== text) storage.removeItem(key);
  for (const [key, text] of Object.entries(entries))
    if (storage.getItem(key) === null) storage.setItem(key, text);
}
