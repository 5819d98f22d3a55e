// Checks the learner's code, and keeps the verdict true to the code and the language on show.
import { recogniseLanguage, type Language } from "../../../checker/language.ts";
import type { Comparison, Report } from "../../../checker/report.ts";
import type { Diagnostic } from "../../../java/problem.ts";
import { find, onAction, prefersStillness } from "../../browser/dom.ts";
import { marksOf } from "../../player/code/diagnostics.ts";
import type { Figure } from "../../player/figure.ts";
import { chosenLanguage, otherThan, showLanguage, shownLanguage, type Both } from "./languages.ts";
import { showNoVerdict, showStaleVerdict, showVerdict } from "./verdict.ts";
import { Workers } from "./workers.ts";

const NOT_CHECKED: Report = {
  passed: false,
  headline: "The check could not be run",
  detail: ["Your code is still here. Check the connection, then try again."],
};

export interface SharedCode {
  language: Language;
  /** Missing for the starter. */
  code?: string;
  /** The code was shared before it was checked, so the link's step is not a step of its check. */
  unchecked?: true;
}

export class Checks {
  private readonly figure: Figure<Comparison>;
  private readonly slug: string;
  private readonly both: Both;
  private readonly workers: Workers;
  private readonly last: Partial<Record<Language, { text: string; report: Report }>> = {};
  /** What each editor held before it was emptied or pasted over. */
  private readonly displaced: Partial<Record<Language, string>> = {};

  constructor(figure: Figure<Comparison>, slug: string, both: Both) {
    this.figure = figure;
    this.slug = slug;
    this.both = both;
    this.workers = new Workers(slug, figure.progress);

    for (const { code } of Object.values(both)) code.onChange(() => this.showLastVerdict());
    onAction(figure.root, "go-to-line", () => {
      const language = shownLanguage();
      both[language].code.edit(this.last[language]?.report.line ?? 1);
    });
    figure.scenarios.onOwnChange((_, isKeptFromLink) => {
      if (isKeptFromLink) this.keepVisit();
    });
  }

  async check(from: Language): Promise<void> {
    const language = this.moveIfMisplaced(from) ? otherThan(from) : from;
    const { root, scenarios, player } = this.figure;
    const { code, draft } = this.both[language];
    const [{ text }, { isVisiting }] = [code, scenarios];
    const report = await this.workers.check(language, text).catch(() => NOT_CHECKED);
    if (!report) return;

    if (!isVisiting) draft.noteResult(report);
    this.tell(language, text, report);
    if (language !== shownLanguage()) return;
    const { comparison } = report;
    if (comparison) scenarios.edit(comparison, () => player.seek(comparison.opensAt));
    const behavior = prefersStillness() ? "instant" : "smooth";
    find(root, ".theatre", HTMLElement).scrollIntoView({ block: "nearest", behavior });
  }

  noteTyping(language: Language, before: string): void {
    if (before.trim() !== "" && recogniseLanguage(before) !== otherThan(language))
      this.displaced[language] = before;
    if (!this.moveIfMisplaced(language)) this.showLastVerdict();
  }

  /** Marks the problems in the Java, and runs nothing. */
  async compile(): Promise<void> {
    const { text } = this.both.java.code;
    // If the compiler does not load, the next check says so.
    const problems = await this.workers.compileJava(text).catch(() => undefined);
    if (problems) await this.mark(text, problems);
  }

  switchFrom(language: Language): void {
    this.turnTo(otherThan(language));
    find(this.both[otherThan(language)].code.element, "[data-action=switch]", HTMLElement).focus();
  }

  get shared(): SharedCode {
    const language = shownLanguage();
    const { text, starter } = this.both[language].code;
    if (text === this.last[language]?.text) return { language, code: text };
    return text === starter ? { language } : { language, code: text, unchecked: true };
  }

  async visit({ language, code: text, unchecked }: SharedCode, step: number): Promise<void> {
    const { scenarios } = this.figure;
    const { code } = this.both[language];
    const report = text === undefined ? undefined : await this.workers.check(language, text);
    if (text !== undefined && !report) throw new RangeError("Its check was cancelled.");
    const comparison = report?.comparison ?? scenarios.opening.scenario;
    showLanguage(language);
    scenarios.visit(comparison, unchecked ? comparison.opensAt : step);
    code.text = text ?? code.starter;
    if (report) this.tell(language, code.text, report);
  }

  private keepVisit(): void {
    const language = shownLanguage();
    const { code, draft } = this.both[language];
    const last = this.last[language];
    chosenLanguage(this.slug).write(language);
    if (last?.text === code.text) draft.noteResult(last.report);
  }

  /** Moves code in the other language to that language's editor, and puts back what it displaced. */
  private moveIfMisplaced(language: Language): boolean {
    const other = otherThan(language);
    const { code } = this.both[language];
    const { text } = code;
    if (recogniseLanguage(text) !== other) return false;

    const target = this.both[other];
    if (this.figure.scenarios.isVisiting) target.code.text = text;
    else target.switchTo({ text });
    code.retype(this.displaced[language] ?? code.starter);
    this.turnTo(other);
    target.code.edit(1);
    const notice = find(target.code.element, ".moved", HTMLElement);
    notice.textContent = notice.dataset.message ?? "";
    return true;
  }

  private turnTo(language: Language): void {
    const { root, scenarios, player } = this.figure;
    const comparison = this.last[language]?.report.comparison ?? scenarios.opening.scenario;
    showLanguage(language);
    if (!scenarios.isVisiting) chosenLanguage(this.slug).write(language);
    for (const notice of root.querySelectorAll(".moved")) notice.replaceChildren();
    scenarios.edit(comparison, () => player.seek(comparison.opensAt, 0));
    this.showLastVerdict();
  }

  private tell(language: Language, text: string, report: Report): void {
    const { code } = this.both[language];
    this.last[language] = { text, report };
    this.showLastVerdict();
    if (text !== code.text) return;
    code.light(report.line);
    if (report.problems) void this.mark(text, report.problems);
  }

  private showLastVerdict(): void {
    const { root } = this.figure;
    const language = shownLanguage();
    const last = this.last[language];
    if (!last) showNoVerdict(root);
    else if (last.text === this.both[language].code.text) showVerdict(root, last.report);
    else showStaleVerdict(root, last.report);
    // With nothing to compare, an earlier check's picture would pass for this one's.
    root.toggleAttribute("data-undrawn", last !== undefined && !last.report.comparison);
  }

  private async mark(text: string, problems: Diagnostic[]): Promise<void> {
    const editor = await this.both.java.code.open();
    if (editor?.text === text) editor.flag(marksOf(problems));
  }
}
