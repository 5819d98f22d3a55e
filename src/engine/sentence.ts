import type { Tone } from "./tone.ts";

/** Words, and pieces of code or data. It is never parsed as HTML, so a reader's key stays text. */
export type Sentence = (string | Term)[];

export interface Term {
  text: string;
  tone?: Tone;
}

/** A piece of code or data, in the colour of its idea if it has one. */
export function term(text: string | number, tone?: Tone): Term {
  return { text: String(text), tone };
}

export function say(words: TemplateStringsArray, ...parts: (string | number | Term | Sentence)[]) {
  return words.flatMap((before, index): Sentence => {
    const part = parts[index] ?? [];
    return [before, ...[typeof part === "number" ? String(part) : part].flat()];
  });
}

/** A message from the engine, which puts its code between backticks. */
export function fromMarkup(message: string): Sentence {
  return message.split("`").map((part, index) => (index % 2 === 1 ? term(part) : part));
}

export function plainText(sentence: Sentence): string {
  return sentence.map((part) => (typeof part === "string" ? part : part.text)).join("");
}
