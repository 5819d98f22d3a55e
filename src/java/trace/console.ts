import { JAVA_LIMITS } from "../limits.ts";
import type { Output } from "./debugger.ts";

type Piece = Output["pieces"][number];

/** Text is kept in pieces of about this length, so that the oldest can be dropped cheaply. */
const PIECE_LENGTH = 4096;

/** The latest megabyte of what a program printed and was given. */
export class Console {
  /** How many characters there have been, in all. */
  length = 0;
  private readonly pieces: (Piece & { start: number })[] = [];

  add(text: string, stream: Piece["stream"]): void {
    const { pieces } = this;
    const last = pieces.at(-1);
    if (last?.stream === stream && last.text.length < PIECE_LENGTH) last.text += text;
    else pieces.push({ stream, text, start: this.length });
    this.length += text.length;
    // Dropping many pieces at once keeps this linear, even if the streams take turns.
    if (this.length - (pieces[0]?.start ?? 0) > 2 * JAVA_LIMITS.keptOutput) {
      const kept = pieces.findLastIndex(({ start }) => start <= this.firstKept);
      pieces.splice(0, kept);
    }
  }

  /** What is still kept of the first `end` characters. */
  upTo(end: number): Output {
    const from = this.firstKept;
    const pieces: Piece[] = [];
    for (const { stream, text, start } of this.pieces) {
      if (start >= end) break;
      const part = text.slice(Math.max(0, from - start), end - start);
      const last = pieces.at(-1);
      if (last?.stream === stream) last.text += part;
      else if (part !== "") pieces.push({ stream, text: part });
    }
    return { pieces, isCut: from > 0 && end > 0 };
  }

  private get firstKept(): number {
    return Math.max(0, this.length - JAVA_LIMITS.keptOutput);
  }
}
