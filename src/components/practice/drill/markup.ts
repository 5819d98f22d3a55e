// Pieces of markup that the build and the browser both make, on whichever document they are given.
import type { Sentence } from "../../../engine/sentence.ts";
import { writeSentence } from "../../drawing/write-sentence.ts";

export function append(parent: Element, tag: string, className = "", content?: Sentence): Element {
  const child = parent.ownerDocument.createElement(tag);
  if (className !== "") child.className = className;
  if (content) writeSentence(child, content);
  parent.append(child);
  return child;
}

export function writeCode(listing: Element, lines: readonly string[]): void {
  listing.replaceChildren();
  lines.forEach((line, index) => {
    const row = append(listing, "span", "drill-line", [line]);
    row.setAttribute("data-line", String(index + 1));
  });
}

export function writeChoices(group: Element, choices: readonly string[]): void {
  group.replaceChildren();
  for (const choice of choices) append(group, "button", "", [choice]).setAttribute("value", choice);
}
