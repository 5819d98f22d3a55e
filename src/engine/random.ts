export type Seed = number | string;

/** A small generator of numbers that look random, and are the same for the same seed. */
export class Random {
  private state = 0x811c9dc5;

  /** `7` and `"7"` are one seed, so that a seed typed at the command line means the same. */
  constructor(seed: Seed) {
    const text = String(seed);
    for (let place = 0; place < text.length; place++) {
      this.state = scramble(this.state ^ text.charCodeAt(place));
    }
  }

  /** At least 0 and below 1. */
  fraction(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    return (scramble(this.state) >>> 0) / 2 ** 32;
  }

  /** A whole number. Both ends are included. */
  between(least: number, most: number): number {
    return least + Math.floor(this.fraction() * (most - least + 1));
  }

  pick<Item>(items: readonly Item[]): Item | undefined {
    return items[Math.floor(this.fraction() * items.length)];
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const keyed = items.map((item) => ({ item, key: this.fraction() }));
    return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
  }
}

/** Lets every bit affect every other. The constants are those of MurmurHash3's last stage. */
function scramble(bits: number): number {
  let mixed = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}
