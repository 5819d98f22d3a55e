import type { Trail } from "./trail.ts";

/** This many bits, all set, 32 to a word. */
export function fullBitset(size: number): Int32Array {
  return new Int32Array((size + 31) >> 5).fill(-1);
}

export function flipBit(trail: Trail, bits: Int32Array, bit: number): void {
  trail.write(bits, bit >> 5, (bits[bit >> 5] as number) ^ (1 << bit));
}

const lowestBit = (word: number): number => 31 - Math.clz32(word & -word);

/** Lines of up to 1,024 bits. Every read takes a mask, and ignores the bits outside it. */
export class BitMatrix {
  private readonly width: number;
  private readonly words: Int32Array;
  /** For each line, a bit for each word that isn't zero. Lines are sparse, so most are skipped. */
  private readonly usedWords: Int32Array;

  constructor(lines: number, bitsPerLine: number) {
    this.width = (bitsPerLine + 31) >> 5;
    this.words = new Int32Array(lines * this.width);
    this.usedWords = new Int32Array(lines);
  }

  set(line: number, bit: number): void {
    const word = bit >> 5;
    const at = line * this.width + word;
    this.words[at] = (this.words[at] as number) | (1 << bit);
    this.usedWords[line] = (this.usedWords[line] as number) | (1 << word);
  }

  /** The line's first set bit, or -1. */
  first(line: number, mask: Int32Array): number {
    for (let used = this.usedWords[line] as number; used !== 0; used &= used - 1) {
      const word = lowestBit(used);
      const bits = this.read(line, word, mask);
      if (bits !== 0) return 32 * word + lowestBit(bits);
    }
    return -1;
  }

  /** Writes the line's set bits into `found`, and returns how many there are. */
  list(line: number, mask: Int32Array, found: Int32Array): number {
    let count = 0;
    for (let used = this.usedWords[line] as number; used !== 0; used &= used - 1) {
      const word = lowestBit(used);
      for (let bits = this.read(line, word, mask); bits !== 0; bits &= bits - 1) {
        found[count++] = 32 * word + lowestBit(bits);
      }
    }
    return count;
  }

  /** Adds one line, over GF(2), to the first `count` of the `targets`. */
  addLine(trail: Trail, line: number, mask: Int32Array, targets: Int32Array, count: number): void {
    const { width, words, usedWords } = this;
    for (let used = usedWords[line] as number; used !== 0; used &= used - 1) {
      const word = lowestBit(used);
      const bits = this.read(line, word, mask);
      if (bits === 0) continue;
      for (let at = 0; at < count; at++) {
        const target = targets[at] as number;
        const before = words[target * width + word] as number;
        trail.write(words, target * width + word, before ^ bits);
        if (before === 0 || before === bits) {
          trail.write(usedWords, target, (usedWords[target] as number) ^ (1 << word));
        }
      }
    }
  }

  private read(line: number, word: number, mask: Int32Array): number {
    return (this.words[line * this.width + word] as number) & (mask[word] as number);
  }
}
