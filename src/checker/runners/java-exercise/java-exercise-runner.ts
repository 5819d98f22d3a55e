import type { Compiler } from "../../../java/compiler.ts";
import type { Diagnostic } from "../../../java/problem.ts";
import type { Program } from "../../../java/semantics/program.ts";
import type { SourceFile } from "../../../java/source.ts";
import type { Exports, Session, Trial } from "../../driver.ts";
import { CompileFault, Fault } from "../../fault.ts";
import { JAVA_EXERCISES } from "../../java-catalogue.ts";
import type { JavaExercise } from "../../java-exercise.ts";
import { classesIn, isOwn, packageOf, standIn } from "../../projects/assemble.ts";
import { linkTo } from "../../projects/replay-link.ts";
import { ReplayedCase } from "../../projects/replay.ts";
import type { Mismatch } from "../../rules.ts";
import { PRINT_LIMITS, type Attempt, type Runner } from "../../runner.ts";
import { JAVA_RUN_LIMITS, JavaRunner } from "../java/java-runner.ts";
import { Bridge } from "./bridge.ts";
import { faultOf } from "./faults.ts";

/** For each call of a workload, whose structures are far larger than a trial's. */
const WORKLOAD_BUDGET = 10_000_000;

export interface JavaTools {
  compiler: Compiler;
  /** The model classes, with paths such as `SimpleList.java`. */
  models: SourceFile[];
}

/** The learner's class on the Java machine, with the model classes for what is given. */
export class JavaExerciseRunner implements Runner {
  readonly language = "java";
  private readonly exercise: JavaExercise<unknown>;
  private readonly compiler: Compiler;
  private readonly file: SourceFile;
  private readonly program: Program;
  private running: JavaRunner | undefined;
  private output = "";

  constructor(slug: string, source: string, { compiler, models }: JavaTools) {
    const exercise = JAVA_EXERCISES[slug];
    if (!exercise) throw new Error(`There is no exercise named ${slug}.`);
    const file = { path: `${exercise.className}.java`, text: source };
    const declared = classesIn(file);
    const missing = exercise.given.filter((name) => !declared.includes(name));
    const standIns = models
      .filter(({ path }) => missing.some((name) => path === `${name}.java`))
      .map((model) => standIn(model, packageOf(file)));
    this.exercise = exercise;
    this.compiler = compiler;
    this.file = file;
    this.program = compiler.compile([file, ...standIns]);
  }

  /** The compiler's errors and warnings about the learner's own code. */
  get problems(): Diagnostic[] {
    return this.program.diagnostics.filter(({ path }) => isOwn(path));
  }

  load(): Promise<void> {
    const { className } = this.exercise;
    const errors = this.program.diagnostics.filter(({ severity }) => severity !== "warning");
    const own = errors.filter(({ path }) => isOwn(path));
    if (own.length > 0) return Promise.reject(new CompileFault(own));
    if (errors.length === 0 && this.program.classes.some(({ name }) => name === className))
      return Promise.resolve();
    const message = `The code must have the class ${className}, as the starter does, and must leave the given classes as they are.`;
    return Promise.reject(new Fault("compile", undefined, message));
  }

  suspects(): Promise<Trial<unknown>[]> {
    return this.later(() => this.exercise.driver.suspects?.(this.restart()) ?? []);
  }

  begin(): Promise<Attempt> {
    let session: Session<unknown> | undefined;
    const step = (act: () => ReturnType<Session<unknown>>) => {
      this.output = "";
      return { ...this.attempt(act), printed: this.printed() };
    };
    return Promise.resolve({
      start: (size) => step(() => (session = this.exercise.driver.start(this.restart(), size))()),
      perform: (operation) => step(() => (session as Session<unknown>)(operation)),
      printed: () => this.printed(),
    });
  }

  measure(workload: string, size: number): Promise<number> {
    return this.later(() => {
      const calls = this.exercise.driver.workloads?.[workload]?.(
        this.restart(WORKLOAD_BUDGET),
        size,
      );
      const before = this.runner.instructions;
      calls?.();
      return this.runner.instructions - before;
    });
  }

  async replayLink({ size, operations, reading, fault }: Mismatch<unknown>) {
    const statements = this.exercise.write?.({ size, operations }, reading);
    if (!statements) return undefined;
    const { files } = this.program;
    const packageName = packageOf(this.file);
    const replayed = new ReplayedCase(
      { files: [...files], packageName, statements },
      this.compiler,
    );
    if (!replayed.hasRun) return undefined;
    const suspect = fault?.line ? { path: this.file.path, line: fault.line } : undefined;
    const moments = statements.map((_, index) =>
      replayed.momentOf(index, isOwn, suspect, reading !== "result"),
    );
    // The statements after a fault never ran, and so have no place.
    const step = moments.findLast(({ place }) => place)?.position ?? 0;
    return linkTo(replayed.replayAt(step)).catch(() => undefined);
  }

  private get runner(): JavaRunner {
    return (this.running ??= new JavaRunner(this.program, isOwn, (text) => {
      if (this.output.length < PRINT_LIMITS.lines * PRINT_LIMITS.characters) this.output += text;
    }));
  }

  /** The classes, with nothing left over from the last trial. */
  private restart(budget = this.exercise.budget ?? JAVA_RUN_LIMITS.instructions): Exports {
    const { exercise, runner } = this;
    runner.reset();
    runner.budget = budget;
    const classes = new Bridge(runner).classes([exercise.className, ...exercise.given]);
    return exercise.adapt?.(classes) ?? classes;
  }

  private printed(): string[] {
    const lines = this.output ? this.output.replace(/\n$/, "").split("\n", PRINT_LIMITS.lines) : [];
    return lines.map((line) => line.slice(0, PRINT_LIMITS.characters));
  }

  private attempt<T>(act: () => T): T {
    try {
      return act();
    } catch (error) {
      throw faultOf(error, this.runner.budget);
    }
  }

  private later<T>(act: () => T): Promise<T> {
    return Promise.resolve().then(() => this.attempt(act));
  }
}
