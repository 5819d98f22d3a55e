import { placeOf } from "../../../engine/sets/sorted.ts";
import type { Span } from "../steps.ts";
import { mask } from "./mask.ts";
import { normalise } from "./normalise.ts";

/** The reader's text, and the way from offsets to lines. */
export class Source {
  readonly text: string;
  readonly masked: string;
  private readonly lineBreaks: number[];

  constructor(typed: string) {
    this.text = normalise(typed);
    this.masked = mask(this.text);
    this.lineBreaks = Array.from(this.text.matchAll(/\n/g), (match) => match.index);
  }

  span(from: number, to: number): Span {
    return { line: placeOf(from, this.lineBreaks) + 1, from, to };
  }

  lastCharacter({ from, to }: Span): Span {
    return this.span(Math.max(from, to - 1), to);
  }

  slice({ from, to }: Span): string {
    return this.text.slice(from, to);
  }
}
