import type { Sentence } from "../../engine/sentence.ts";

export function writeSentence(element: Element, sentence: Sentence): void {
  const nodes = sentence.map((part) => {
    if (typeof part === "string") return part;
    const code = element.ownerDocument.createElement("code");
    code.textContent = part.text;
    if (part.tone) code.className = `term tone-${part.tone}`;
    return code;
  });
  element.replaceChildren(...nodes);
}
