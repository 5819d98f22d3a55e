// Java that is shown and not edited, in the editor's colours.
import { javaLanguage } from "@codemirror/lang-java";
import { highlightCode, tagHighlighter } from "@lezer/highlight";
import { create } from "../../../browser/dom.ts";
import { colours } from "../../../player/code/editor.ts";

const LINES_AROUND = 3;
const TAB = "  ";

/** It gives each token's colour in place of a class. */
const colourer = tagHighlighter(
  colours.specs.map(({ tag, color }) => ({ tag, class: String(color) })),
);

/** Statements, of which the last is the one that fails. */
export function listCalls(statements: string[]): HTMLElement {
  const code = statements.join("\n");
  const lines = highlight(code, 1, code.split("\n").length);
  lines.at(-1)?.classList.add("lit");
  return listing("calls", "The failing calls", lines);
}

/** One line of a file, with those around it. */
export function listAround(text: string, line: number): HTMLElement {
  const first = Math.max(1, line - LINES_AROUND);
  const lines = highlight(text.trimEnd().replaceAll("\t", TAB), first, line + LINES_AROUND);
  lines.forEach((element, index) => (element.dataset.line = String(first + index)));
  lines[line - first]?.classList.add("lit");
  return listing("excerpt", `Line ${line} and the lines around it`, lines);
}

function listing(kind: string, ariaLabel: string, lines: HTMLElement[]): HTMLElement {
  return create("div", { className: `listing ${kind}`, tabIndex: 0, role: "group", ariaLabel }, [
    create("code", {}, lines),
  ]);
}

/** Some lines of the code, less the indentation that they all have. */
function highlight(code: string, first: number, last: number): HTMLElement[] {
  const tokens: { text: string; colour: string }[][] = [[]];
  highlightCode(
    code,
    javaLanguage.parser.parse(code),
    colourer,
    (text, colour) => tokens.at(-1)?.push({ text, colour }),
    () => tokens.push([]),
  );
  const lines = tokens.slice(first - 1, last);
  const indents = lines.map((line) =>
    line
      .map(({ text }) => text)
      .join("")
      .search(/\S/),
  );
  const shared = Math.min(...indents.filter((indent) => indent >= 0));

  return lines.map((line, index) => {
    const spans = line.map(({ text, colour }, place) => {
      const span = create("span", {}, [place === 0 ? text.slice(shared) : text]);
      span.style.color = colour;
      return span;
    });
    const element = create("span", { className: "code-line" }, spans);
    element.style.setProperty("--indent", String(Math.max(0, (indents[index] ?? 0) - shared)));
    return element;
  });
}
