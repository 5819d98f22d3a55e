/** Each stored name carries the version of its form. */
export function storageKey(name: string, version: number): string {
  return `setpiece.${name}.v${version}`;
}

/** Blocked storage reads as empty. */
export function storedText(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** JSON as a T, or undefined if it is missing or `check` throws. */
export function parseStored<T>(text: string | undefined, check: (value: unknown) => T) {
  try {
    return check(JSON.parse(text ?? ""));
  } catch {
    return undefined;
  }
}

/** One value in the browser's storage. Full, blocked or damaged storage never throws. */
export class Stored<T> {
  private readonly key: string;
  private readonly check: (value: unknown) => T;

  /** `check` returns the value as a T, or throws if it is not one. */
  constructor(name: string, version: number, check: (value: unknown) => T) {
    this.key = storageKey(name, version);
    this.check = check;
  }

  read(): T | undefined {
    return parseStored(storedText(this.key), this.check);
  }

  /** Tells whether storage took the value. */
  write(value: T): boolean {
    try {
      const old = storedText(this.key);
      // What cannot be read might still be rescued by hand.
      if (old !== undefined && this.read() === undefined)
        localStorage.setItem(`${this.key}.damaged`, old);
      localStorage.setItem(this.key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  }
}

export function assertForm(condition: boolean): asserts condition {
  if (!condition) throw new TypeError("The stored value has the wrong form.");
}

/** The rest of each stored name that starts with `prefix`. */
export function storedNames(prefix: string): string[] {
  const start = `setpiece.${prefix}`;
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(start));
    return keys.flatMap((key) => /^(.*)\.v\d+$/.exec(key.slice(start.length))?.[1] ?? []);
  } catch {
    return [];
  }
}

/** Calls `listener` when another tab may have written: now, or while this page was away. */
export function onStorageChange(listener: () => void): void {
  for (const type of ["storage", "pageshow"]) addEventListener(type, listener);
}

export function checkBoolean(value: unknown): boolean {
  assertForm(typeof value === "boolean");
  return value;
}
