/**
 * One value in the browser's storage, under a name that carries the version of its form. Full,
 * blocked or damaged storage reads as empty, and never throws.
 */
export class Stored<T> {
  private readonly key: string;
  private readonly check: (value: unknown) => T;
  /** What this object last wrote. Checking that again could mean replaying a whole game. */
  private written: string | undefined;

  /** `check` returns the value as a T, or throws if it is not one. */
  constructor(name: string, version: number, check: (value: unknown) => T) {
    this.key = `setpiece.${name}.v${version}`;
    this.check = check;
  }

  read(): T | undefined {
    try {
      const text = localStorage.getItem(this.key);
      return text === null ? undefined : this.check(JSON.parse(text));
    } catch {
      return undefined;
    }
  }

  write(value: T | undefined): void {
    try {
      this.setAsideIfDamaged();
      if (value === undefined) localStorage.removeItem(this.key);
      else localStorage.setItem(this.key, (this.written = JSON.stringify(value)));
    } catch {
      // The page works on without saving.
    }
  }

  /** What cannot be read might still be rescued by hand, so it is never simply overwritten. */
  private setAsideIfDamaged(): void {
    const text = localStorage.getItem(this.key);
    if (text !== null && text !== this.written && this.read() === undefined)
      localStorage.setItem(`${this.key}.damaged`, text);
  }
}

export function demand(condition: boolean): asserts condition {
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
