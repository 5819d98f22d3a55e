import variant from "@jitl/quickjs-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant, newVariant } from "quickjs-emscripten-core";
import type { QuickJSContext, QuickJSHandle } from "quickjs-emscripten-core";
import type { Trial } from "../../driver.ts";
import { Fault, RUN_LIMITS } from "../../fault.ts";
import type { Snapshot } from "../../report.ts";
import type { Attempt, Runner } from "../../runner.ts";
import { compile } from "./compile.ts";
import { LEARNERS_FILE, syntaxFault, thrownFault } from "./faults.ts";
import guest from "./guest.ts?bundle";
import type { Request } from "./harness.ts";

const PAGES_PER_MEGABYTE = 16;
/** What the QuickJS build asks for at the start. */
const FIRST_MEGABYTES = 16;
/** Memory grows by a twentieth or more at a time, so it runs out a little short of the limit. */
const FULL_BYTES = 0.9 * RUN_LIMITS.megabytes * 2 ** 20;
/** Small enough that QuickJS notices an overflow before the browser does. */
const STACK_BYTES = 128 * 1024;

/**
 * QuickJS polls after every 10,000 jumps and calls, so no machine's speed affects this limit. It is
 * hundreds of times what a trial needs, and yet a small part of the time limit.
 */
const BRIEF_POLLS = 200;
const WORKLOAD_POLLS = 2000;
const STEPS_PER_POLL = 10_000;

/** Takes one step a turn until it is stopped. */
const SPIN = "for (globalThis.stepsSpun = 0; ; ) stepsSpun++;";

/** QuickJS has no `Intl`, which the engine uses only to put commas in its messages. */
const PRELUDE = "globalThis.Intl = { NumberFormat: class { format = String } };";

interface Machine {
  context: QuickJSContext;
  memory: WebAssembly.Memory;
}

type Outcome = ReturnType<QuickJSContext["evalCode"]>;

/** The learner's code in a QuickJS of its own. It is given no function of the host's to call. */
export class QuickJsRunner implements Runner {
  readonly language = "typescript";
  private readonly slug: string;
  private readonly source: string;
  private readonly wasmModule: WebAssembly.Module | undefined;
  private running: (Machine & { handler: QuickJSHandle }) | undefined;
  private deadline = 0;
  private pollsLeft = 0;

  /** With no `wasmModule`, QuickJS looks for its own. */
  constructor(slug: string, source: string, wasmModule?: WebAssembly.Module) {
    this.slug = slug;
    this.source = source;
    this.wasmModule = wasmModule;
  }

  async load(): Promise<void> {
    (await this.connect())({ ask: "load" });
  }

  async suspects(): Promise<Trial<unknown>[]> {
    return (await this.connect())({ ask: "suspects" }) as Trial<unknown>[];
  }

  async begin(allowance?: "brief"): Promise<Attempt> {
    const ask = await this.connect(allowance && BRIEF_POLLS);
    return {
      start: (size) => ask({ ask: "start", size }) as Snapshot,
      perform: (operation) => ask({ ask: "perform", operation }) as Snapshot,
      printed: () => ask({ ask: "printed" }) as string[],
    };
  }

  async measure(workload: string, size: number): Promise<number> {
    const ask = await this.connect(WORKLOAD_POLLS);
    // Only the count may stop it, or a slow device would get another verdict.
    this.deadline = Infinity;
    ask({ ask: "prepare", workload, size });
    this.spinToPoll();
    this.pollsLeft = WORKLOAD_POLLS;
    const arrayWork = ask({ ask: "work" }) as number;
    const polls = WORKLOAD_POLLS - this.pollsLeft + 1;
    return polls * STEPS_PER_POLL - this.spinToPoll() + arrayWork;
  }

  /** Uses up the steps that remain before the next poll, and so finds how many they were. */
  private spinToPoll(): number {
    const { context } = this.running as Machine;
    this.pollsLeft = 0;
    context.evalCode(SPIN).dispose();
    return context
      .getProp(context.global, "stepsSpun")
      .consume((steps) => context.getNumber(steps));
  }

  /** Starts the clock, and gives a function that asks the harness or throws a Fault. */
  private async connect(polls = Infinity): Promise<(request: Request) => unknown> {
    const running = (this.running ??= await this.boot());
    const { context, handler } = running;
    this.startClock(polls);
    return (request) =>
      this.attempt(running, () =>
        context
          .newString(JSON.stringify(request))
          .consume((text) => context.callFunction(handler, context.undefined, text)),
      ).consume((answer) => JSON.parse(context.getString(answer)) as unknown);
  }

  private startClock(polls: number): void {
    this.deadline = performance.now() + 1000 * RUN_LIMITS.seconds;
    this.pollsLeft = polls;
  }

  private async boot() {
    let compiled: string;
    try {
      compiled = compile(this.source);
    } catch (error) {
      throw syntaxFault(error);
    }
    // QuickJS's own memory limit does not hold, but a WebAssembly memory cannot pass its maximum.
    const memory = new WebAssembly.Memory({
      initial: FIRST_MEGABYTES * PAGES_PER_MEGABYTE,
      maximum: RUN_LIMITS.megabytes * PAGES_PER_MEGABYTE,
    });
    const options = { wasmMemory: memory, wasmModule: this.wasmModule };
    const context = (
      await newQuickJSWASMModuleFromVariant(newVariant(variant, options))
    ).newContext();
    context.runtime.setMaxStackSize(STACK_BYTES);
    context.runtime.setInterruptHandler(() => {
      if (performance.now() > this.deadline) this.pollsLeft = 0;
      return --this.pollsLeft < 0;
    });

    const machine = { context, memory };

    this.startClock(Infinity);
    const library = `${PRELUDE}\n${guest}.serveExercise.bind(null, ${JSON.stringify(this.slug)})`;
    const serve = context.unwrapResult(context.evalCode(library, "library"));
    const learners = this.attempt(machine, () => context.evalCode(compiled, LEARNERS_FILE));
    const handler = this.attempt(machine, () =>
      context.callFunction(serve, context.undefined, learners),
    );
    return { ...machine, handler };
  }

  private attempt({ context, memory }: Machine, act: () => Outcome): QuickJSHandle {
    let fault: Fault;
    try {
      const outcome = act();
      if (!outcome.error) return outcome.value;
      const state = { isLate: this.pollsLeft < 0, isFull: memory.buffer.byteLength > FULL_BYTES };
      fault = thrownFault(
        outcome.error.consume((error): unknown => context.dump(error)),
        state,
      );
    } catch (error) {
      // QuickJS itself has broken down: either it trapped, or the browser's stack ran out first.
      fault = new Fault(error instanceof WebAssembly.RuntimeError ? "memory" : "recursion");
    }
    // Dropping the machine frees all of its memory at once, whatever state it is in.
    if (fault.isRunaway) this.running = undefined;
    throw fault;
  }
}
