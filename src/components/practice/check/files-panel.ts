import type { Finding } from "../../../checker/projects/report.ts";
import { fromMarkup } from "../../../engine/sentence.ts";
import type { Diagnostic } from "../../../java/problem.ts";
import type { SourceFile, Span } from "../../../java/source.ts";
import { find } from "../../browser/dom.ts";
import { writeSentence } from "../../drawing/write-sentence.ts";
import { CodePanel } from "../../figures/java-lab/code/code-panel.ts";
import { fileAt } from "../../figures/java-lab/project.ts";
import type { Outcome } from "./outcome.ts";
import { lineAfterEdits } from "./submission.ts";

/** The student's files in the editor, with the lines of the findings marked. */
export class FilesPanel {
  private readonly code: CodePanel;
  /** Repeats the finding that is being corrected, since a phone cannot show the report too. */
  private readonly reminder: HTMLElement;
  private files: SourceFile[] = [];
  private outcome: Outcome | undefined;
  /** Whether the reader has typed or chosen a finding, after which the editor stays where it is. */
  private isInUse = false;

  constructor(root: HTMLElement, onType: (file: SourceFile) => void) {
    const panel = find(root, ".program", HTMLElement);
    this.code = new CodePanel(panel, [], onType);
    this.reminder = find(root, ".reminder", HTMLElement);
    panel.addEventListener("focusin", () => (this.isInUse = true));

    // Nothing can be scrolled into view while a narrow screen shows the report instead.
    let wasHidden = true;
    new ResizeObserver(() => {
      const isHidden = panel.offsetWidth === 0;
      if (wasHidden && !isHidden) this.code.reveal();
      wasHidden = isHidden;
    }).observe(panel);
  }

  load(): Promise<void> {
    return this.code.loadEditor({ hasBreakpoints: false });
  }

  show(files: SourceFile[]): void {
    this.files = files;
    this.isInUse = false;
    this.code.show(files);
  }

  /** Takes note of the reader's own typing. */
  follow(files: SourceFile[]): void {
    this.files = files;
    this.code.follow(files);
  }

  mark(outcome: Outcome): void {
    this.outcome = outcome;
    const findings = outcome.reports.flatMap((report) => report.findings);
    this.code.flag(findings.flatMap((finding) => this.diagnosticOf(finding) ?? []));
    if (outcome.reports.length === 0) {
      this.reminder.replaceChildren();
      this.code.light(undefined, false);
    }
    const first = findings.find(({ kind }) => kind !== "advice");
    if (first && !this.isInUse) this.pointTo(first);
  }

  goTo(finding: Finding): void {
    const line = this.pointTo(finding);
    // Focus in the editor would raise a phone's keyboard over the line.
    if (matchMedia("(pointer: coarse)").matches) this.reminder.focus({ preventScroll: true });
    else this.code.editor?.focus(line);
    this.isInUse = true;
  }

  private pointTo(finding: Finding): number | undefined {
    const { path, span } = this.diagnosticOf(finding) ?? {};
    const { kind, got, title, hint = title } = finding;
    writeSentence(this.reminder, fromMarkup(kind === "compile" && !finding.setup ? got : hint));
    if (path && span) this.code.light({ path, line: span.line }, true);
    return span?.line;
  }

  private diagnosticOf({ kind, file: path, line, title }: Finding): Diagnostic | undefined {
    const checked = this.outcome && fileAt(this.outcome.submission, path);
    const file = fileAt({ files: this.files }, path);
    if (!checked || !file || line === undefined) return undefined;
    const span = spanOfLine(file.text, lineAfterEdits(line, checked.text, file.text));
    return {
      severity: kind === "advice" ? "warning" : "error",
      path: file.path,
      span,
      message: title,
    };
  }
}

/** Without its indentation. */
function spanOfLine(text: string, line: number): Span {
  const lines = text.split("\n").slice(0, line);
  const to = lines.join("\n").length;
  return { line, from: to - (lines.at(-1) ?? "").trimStart().length, to };
}
