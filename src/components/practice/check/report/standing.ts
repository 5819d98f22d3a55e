// How a class stands, in a word and a sign.
import type { ClassReport } from "../../../../checker/projects/report.ts";
import { create } from "../../../browser/dom.ts";
import { createSvg } from "./parts.ts";

/** A class that has no report is waiting, or was never reached. */
export type Standing = ClassReport["verdict"] | "waiting" | "checking";

const WORDS: Record<Standing, string> = {
  pass: "Passes",
  fail: "Fails",
  "not-written": "Not finished",
  "not-checked": "Not checked",
  waiting: "Waiting",
  checking: "Checking…",
};

const RING = "M10 2.5a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15";
/** Outlines on the grid of the site's other icons. */
const SIGNS: Record<Standing, string> = {
  pass: `${RING}M6.75 10.25l2.25 2.25 4.25-4.75`,
  fail: `${RING}M7.5 7.5l5 5M12.5 7.5l-5 5`,
  "not-written": `${RING}M6.75 10h.1M10 10h.1M13.25 10h.1`,
  "not-checked": `${RING}M7 10h6`,
  waiting: RING,
  checking: "M10 2.5a7.5 7.5 0 1 1-7.5 7.5",
};

function signOf(standing: Standing): SVGElement {
  const svg = createSvg("svg", { class: "icon", viewBox: "0 0 20 20", "aria-hidden": "true" });
  svg.append(createSvg("path", { d: SIGNS[standing] }));
  return svg;
}

export function showClassHeading(
  name: string,
  standing: Standing,
  words = WORDS[standing],
): HTMLElement {
  return create("h3", { className: standing, tabIndex: -1 }, [
    signOf(standing),
    create("span", { className: "class-name" }, [name]),
    " ",
    create("span", { className: "standing" }, [words]),
  ]);
}

/** A button that leads to a class in the report. */
export function showClassLink(name: string, standing: Standing, onclick: () => void): HTMLElement {
  const ariaLabel = `${name}: ${WORDS[standing]}`;
  return create("button", { type: "button", className: standing, ariaLabel, onclick }, [
    signOf(standing),
    name,
  ]);
}
