import { parseHTML } from "linkedom";
import { writeSentence, type Sentence } from "../../engine/sentence.ts";
import type { Scene } from "./marks.ts";
import { paint } from "./paint.ts";

/** An element with no browser behind it, so that the page's own code can fill it at build time. */
export function offstage(tag: string): Element {
  return parseHTML(`<${tag}></${tag}>`).document.querySelector(tag) as Element;
}

/** A sentence as HTML. */
export function stillSentence(sentence: Sentence): string {
  const holder = offstage("p");
  writeSentence(holder, sentence);
  return holder.innerHTML;
}

/** A scene as SVG markup, drawn with no browser. */
export function still(scene: Scene, width: number, className = ""): string {
  const svg = offstage("svg");
  paint(svg, scene, width);
  svg.setAttribute("class", `drawing ${className}`.trim());
  svg.setAttribute("data-width", String(width));
  svg.setAttribute("role", svg.querySelector("[data-target]") ? "group" : "img");
  return svg.outerHTML;
}
