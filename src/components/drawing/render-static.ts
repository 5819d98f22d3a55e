import { parseHTML } from "linkedom";
import type { Sentence } from "../../engine/sentence.ts";
import type { Scene } from "./marks.ts";
import { paint } from "./paint.ts";
import { writeSentence } from "./write-sentence.ts";

/** An element with no browser behind it, so that the page's own code can fill it at build time. */
export function detachedElement(tag: string): Element {
  return parseHTML(`<${tag}></${tag}>`).document.querySelector(tag) as Element;
}

/** A sentence as HTML. */
export function renderSentence(sentence: Sentence): string {
  const holder = detachedElement("p");
  writeSentence(holder, sentence);
  return holder.innerHTML;
}

/** A scene as SVG markup, drawn with no browser. */
export function renderScene(scene: Scene, width: number, className = ""): string {
  const svg = detachedElement("svg");
  paint(svg, scene, width);
  svg.setAttribute("class", `drawing ${className}`.trim());
  svg.setAttribute("data-width", String(width));
  svg.setAttribute("role", svg.querySelector("[data-target]") ? "group" : "img");
  return svg.outerHTML;
}
