// QuickJS has no `Intl`, which the engine uses only to put commas in its messages.
class NumberFormat {
  format(value: number): string {
    return String(value);
  }
}

Object.assign(globalThis, { Intl: { NumberFormat } });
