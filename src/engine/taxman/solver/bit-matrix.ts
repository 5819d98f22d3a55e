import type { Trail } from "./trail.ts";

/** Room for this many bits, 32 to a word. */
export function bitset(size: number): Int32Array {
  return new Int32Array((size + 31) >> 5);
}

export function flipBit(trail: Trail, bits: Int32Array, bit: number): void {
  trail.write(bits, bit >> 5, (bits[bit >> 5] as number) ^ (1 << bit));
}

const lowestBit = (word: number): number => 31 - Math.clz32(word & -word);

/** Lines of bits. Every read takes a mask, and ignores the bits outside it. */
export class BitMatrix {
  private readonly width: number;
  private readonly words: Int32Array;

  constructor(lines: number, bitsPerLine: number) {
    this.width = (bitsPerLine + 31) >> 5;
    this.words = new Int32Array(lines * this.width);
  }

  set(line: number, bit: number): void {
    const at = line * this.width + (bit >> 5);
    this.words[at] = (this.words[at] as number) | (1 << bit);
  }

  /** The line's first set bit, or -1. */
  first(line: number, mask: Int32Array): number {
    const { width, words } = this;
    for (let word = 0, at = line * width; word < width; word++, at++) {
      const bits = (words[at] as number) & (mask[word] as number);
      if (bits !== 0) return 32 * word + lowestBit(bits);
    }
    return -1;
  }

  /** Writes the line's set bits into `found`, and returns how many there are. */
  list(line: number, mask: Int32Array, found: Int32Array): number {
    const { width, words } = this;
    let count = 0;
    for (let word = 0, at = line * width; word < width; word++, at++) {
      let bits = (words[at] as number) & (mask[word] as number);
      for (; bits !== 0; bits &= bits - 1) found[count++] = 32 * word + lowestBit(bits);
    }
    return count;
  }

  /** Adds one line, over GF(2), to the first `count` of the `targets`. */
  addLine(trail: Trail, line: number, mask: Int32Array, targets: Int32Array, count: number): void {
    const { width, words } = this;
    for (let word = 0; word < width; word++) {
      const bits = (words[line * width + word] as number) & (mask[word] as number);
      if (bits === 0) continue;
      for (let target = 0; target < count; target++) {
        const at = (targets[target] as number) * width + word;
        trail.write(words, at, (words[at] as number) ^ bits);
      }
    }
  }
}
