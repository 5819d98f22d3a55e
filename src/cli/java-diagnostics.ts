import type { Diagnostic } from "../java/problem.ts";
import { fileNameOf, type SourceFile } from "../java/source.ts";

/** How much of a long line is shown on each side of the caret. */
const CONTEXT = 100;

/** As javac prints one: the place and the message, the line, and a caret. */
export function writeDiagnostic(
  { path, span, severity, message }: Diagnostic,
  files: SourceFile[],
): string {
  const file = files.find((other) => other.path === path) ?? { path, text: "" };
  const name = fileNameOf(file);
  const isAmbiguous = files.some((other) => other !== file && fileNameOf(other) === name);
  const before = file.text
    .slice(Math.max(0, span.from - CONTEXT), span.from)
    .replace(/^[^]*[\r\n]/, "");
  const after = file.text.slice(span.from, span.from + CONTEXT).replace(/[\r\n][^]*/, "");
  return [
    `${isAmbiguous ? path : name}:${span.line}: ${severity}: ${message}`,
    // A control character would act on the terminal.
    (before + after).replace(/(?!\t)\p{Cc}/gu, "\ufffd"),
    `${before.replace(/[^\t]/g, " ")}^`,
  ].join("\n");
}
