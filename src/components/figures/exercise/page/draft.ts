import { codeRecord, DIVIDER, type CodeRecord } from "../../../progress/records.ts";

/** The learner's code for one exercise, saved without ever writing over a version it has not seen. */
export class Draft {
  code: string;
  private readonly starter: string;
  private readonly stored: ReturnType<typeof codeRecord>;
  /** The stored code that this tab's code descends from, and so may replace. */
  private ancestor: string | undefined;
  /** What storage refused to take. It lasts as long as the page. */
  private unsaved: CodeRecord | undefined;

  constructor(slug: string, starter: string) {
    this.starter = starter;
    this.stored = codeRecord(slug);
    this.ancestor = this.stored.read()?.code;
    this.code = this.ancestor ?? starter;
  }

  get isSaved(): boolean {
    return this.unsaved === undefined;
  }

  get isStarter(): boolean {
    return this.code === this.starter;
  }

  /** The versions that another tab wrote or a reset set aside. */
  get others(): string[] {
    const record = this.stored.read();
    const found = [record?.code, ...(record?.other?.split(DIVIDER) ?? [])];
    return this.worthKeeping([
      ...(this.unsaved?.other?.split(DIVIDER) ?? []),
      ...found.filter((version) => version !== this.ancestor),
    ]);
  }

  edit(code: string): void {
    if (code !== this.code) this.save(code, this.others);
  }

  /** The code is set aside as the first of the others, so `swap` undoes this. */
  reset(): void {
    this.save(this.starter, [this.code, ...this.others]);
  }

  /** Takes up the first of the others, and keeps the present code as the last. */
  swap(): void {
    const [first, ...rest] = this.others;
    if (first !== undefined) this.save(first, [...rest, this.code]);
  }

  discardOther(): void {
    this.save(this.code, this.others.slice(1));
  }

  noteResult(passed: boolean, score?: number): void {
    this.save(this.code, this.others, { passed, score });
  }

  private worthKeeping(versions: (string | undefined)[]): string[] {
    return [...new Set(versions)].filter(
      (version): version is string =>
        version !== undefined && version !== this.code && version !== this.starter,
    );
  }

  private save(
    code: string,
    others: string[],
    result?: Pick<CodeRecord, "passed" | "score">,
  ): void {
    this.code = code;
    const results = [this.stored.read(), this.unsaved, result];
    const scores = results.flatMap((each) => each?.score ?? []);
    const record = {
      code,
      passed: results.some((each) => each?.passed),
      score: scores.length > 0 ? Math.max(...scores) : undefined,
      other: this.worthKeeping(others).join(DIVIDER) || undefined,
    };
    this.stored.write(record);
    const written = this.stored.read();
    const isWritten = written?.code === code && written.other === record.other;
    this.unsaved = isWritten ? undefined : record;
    if (isWritten) this.ancestor = code;
  }
}
