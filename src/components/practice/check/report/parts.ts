// The small elements that a report is made of. All of their text goes in as text.
import type { Finding } from "../../../../checker/projects/report.ts";
import { fromMarkup } from "../../../../engine/sentence.ts";
import type { SourceFile } from "../../../../java/source.ts";
import { create } from "../../../browser/dom.ts";
import { writeSentence } from "../../../drawing/write-sentence.ts";

export type Parts = (Node | string | false)[];

/** What a report can ask of the page. */
export interface ReportActions {
  edit(finding: Finding): void;
  /** The role that the student has chosen for a method, if they have. */
  roleOf(className: string, method: string): string | undefined;
  correctRole(className: string, method: string, role: string): void;
}

export interface ReportContext {
  actions: ReportActions;
  /** As they were checked. */
  files: SourceFile[];
  /** Whether each disclosure that has been toggled is open, by its key. */
  opened: Record<string, boolean>;
}

/** Code between backticks is set as code. */
export function prose(
  tag: keyof HTMLElementTagNameMap,
  className: string,
  markup: string,
): HTMLElement {
  const element = create(tag, { className });
  writeSentence(element, fromMarkup(markup));
  return element;
}

export function block(className: string, parts: Parts): HTMLElement {
  return create("div", { className }, parts);
}

export function createSvg(tag: "svg" | "path", attributes: Record<string, string>): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** A part of a finding under its heading, which can have something at its right. */
export function titled(title: string, parts: Parts, aside: Parts = []): HTMLElement {
  return block("part", [block("part-heading", [create("h4", {}, [title]), ...aside]), ...parts]);
}

interface Disclosure {
  key: string;
  className: string;
  startsOpen: boolean;
  summary: Parts;
  /** Called when it is first opened, since a picture takes time to lay out. */
  body: () => Parts;
}

export function disclosure(
  { key, className, startsOpen, summary, body }: Disclosure,
  { opened }: ReportContext,
): HTMLDetailsElement {
  const details = create("details", { className, open: opened[key] ?? startsOpen }, [
    create("summary", {}, summary),
  ]);
  function fill(): void {
    if (details.open && details.children.length === 1) details.append(block("body", body()));
  }
  details.ontoggle = () => {
    opened[key] = details.open;
    fill();
  };
  fill();
  return details;
}
