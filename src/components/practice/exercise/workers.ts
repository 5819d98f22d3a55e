// The page's end of the two workers. Each starts when it is first asked for something.
import type { Language } from "../../../checker/language.ts";
import type { Report } from "../../../checker/report.ts";
import type { Diagnostic } from "../../../java/problem.ts";
import { Background } from "../../player/background.ts";
import type { Progress } from "../../player/progress.ts";
import type { JavaChecker } from "./java.worker.ts";
import type { TypeScriptChecker } from "./typescript.worker.ts";

/** Bounds what QuickJS's clock cannot: one long built-in call, or hundreds of slow runs. */
const WHOLE_CHECK_SECONDS = 30;

const TOO_SLOW: Report = {
  passed: false,
  headline: "Your code ran for too long",
  detail: [`The check was still going after ${WHOLE_CHECK_SECONDS} seconds, so it was stopped.`],
};

export class Workers {
  private readonly slug: string;
  private readonly java: Background<JavaChecker>;
  private readonly typescript: Background<TypeScriptChecker>;
  private javaJobs: Promise<unknown> = Promise.resolve();

  constructor(slug: string, progress: Progress) {
    this.slug = slug;
    this.java = new Background(
      () => new Worker(new URL("./java.worker.ts", import.meta.url), { type: "module" }),
      progress,
    );
    this.typescript = new Background(
      () => new Worker(new URL("./typescript.worker.ts", import.meta.url), { type: "module" }),
      progress,
    );
  }

  /** Resolves to undefined if the learner cancels. */
  check(language: Language, code: string): Promise<Report | undefined> {
    if (language === "typescript") return this.checkTypeScript(code);
    return this.inTurn(() => this.java.run("Checking…", (java) => java.check(this.slug, code)));
  }

  compileJava(code: string): Promise<Diagnostic[] | undefined> {
    return this.inTurn(() =>
      this.java.run("Compiling…", (java) => java.problemsIn(this.slug, code)),
    );
  }

  /** A job that did not wait would end the worker, and with it a check that is under way. */
  private inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.javaJobs.then(job);
    this.javaJobs = result.catch(() => undefined);
    return result;
  }

  private async checkTypeScript(code: string): Promise<Report | undefined> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let overdue: Report | undefined;
    try {
      const report = await this.typescript.run("Checking…", async (checker) => {
        await checker.prepare();
        timer = setTimeout(() => {
          overdue = TOO_SLOW;
          this.typescript.cancel();
        }, 1000 * WHOLE_CHECK_SECONDS);
        return checker.check(this.slug, code);
      });
      return report ?? overdue;
    } finally {
      clearTimeout(timer);
    }
  }
}
