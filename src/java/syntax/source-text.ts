import type { SourceFile, Span } from "../source.ts";

/** A pair of backslashes is matched too, because its second cannot start an escape. */
const UNICODE_ESCAPE = /\\\\|\\u+([\da-fA-F]{4})/g;
const LINE_BREAK = /\r\n?|\n/g;

/** A file's text with its Unicode escapes translated, and the way back to the text as written. */
export class SourceText {
  readonly file: SourceFile;
  readonly text: string;
  private readonly lineStarts = [0];
  /** Where each escape ends in `text`, and how much shorter `text` is from there on. */
  private readonly escapeEnds = [0];
  private readonly shortfalls = [0];

  constructor(file: SourceFile) {
    this.file = file;
    for (const { 0: lineBreak, index } of file.text.matchAll(LINE_BREAK)) {
      this.lineStarts.push(index + lineBreak.length);
    }
    let shortfall = 0;
    const translate = (escape: string, digits: string | undefined, index: number) => {
      if (digits === undefined) return escape;
      this.escapeEnds.push(index - shortfall + 1);
      shortfall += escape.length - 1;
      this.shortfalls.push(shortfall);
      return String.fromCharCode(parseInt(digits, 16));
    };
    this.text = file.text.replace(UNICODE_ESCAPE, translate);
  }

  /** From offsets in `text`. */
  span(from: number, to: number): Span {
    const start = this.writtenOffset(from);
    return {
      line: lastAtMost(this.lineStarts, start) + 1,
      from: start,
      to: this.writtenOffset(to),
    };
  }

  /** Counted from 1, and without its line break. */
  line(line: number): string {
    return this.file.text.slice(this.lineStarts[line - 1], this.lineStarts[line]).trimEnd();
  }

  private writtenOffset(offset: number): number {
    return offset + (this.shortfalls[lastAtMost(this.escapeEnds, offset)] ?? 0);
  }
}

/** The index of the last of the ascending `values` that is no more than `limit`. */
function lastAtMost(values: number[], limit: number): number {
  let low = 0;
  let high = values.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((values[middle] ?? Infinity) <= limit) low = middle;
    else high = middle - 1;
  }
  return low;
}
