import { show, type Driver, type Exports, type Session } from "../../driver.ts";
import { PRINT_LIMITS } from "../../runner.ts";
import { countArrayWork } from "./array-work.ts";
import * as library from "./library.ts";

export type Request =
  | { ask: "load" }
  | { ask: "suspects" }
  /** What was printed before an exception cut the last answer short. */
  | { ask: "printed" }
  | { ask: "start"; size: number[] }
  | { ask: "perform"; operation: unknown }
  | { ask: "prepare"; workload: string; size: number }
  /** Makes the calls of the workload that was prepared. */
  | { ask: "work" };

export type LearnersModule = (exports: Exports, require: (name: string) => unknown) => void;

function requireLibrary(name: string): unknown {
  if (name === "setpiece") return library;
  throw new ReferenceError(`Only "setpiece" can be imported here, not "${name}".`);
}

function written(value: unknown): string {
  if (typeof value === "string") return value;
  const text = show(value);
  if (!text.includes("[object Object]")) return text;
  try {
    return JSON.stringify(value);
  } catch {
    // Nodes that link both ways cannot be written out.
    return text;
  }
}

/** All that the sandbox offers its host: a request goes in as JSON, and its answer comes out as JSON. */
export function serve(driver: Driver<unknown>, run: LearnersModule): (request: string) => string {
  let session: Session<unknown> | undefined;
  let calls: (() => void) | undefined;
  let printed: string[] = [];
  const log = (...values: unknown[]) => {
    if (printed.length < PRINT_LIMITS.lines)
      printed.push(values.map(written).join(" ").slice(0, PRINT_LIMITS.characters));
  };
  Object.assign(globalThis, { console: { log, info: log, warn: log, error: log } });

  /** Anew for each trial, so that a static field cannot carry one trial's state into the next. */
  function load(): Exports {
    const code = {};
    run(code, requireLibrary);
    return code;
  }

  function answer(request: Request): unknown {
    if (request.ask === "printed") return printed;
    printed = [];
    switch (request.ask) {
      case "load":
        return Object.keys(load());
      case "suspects":
        return driver.suspects?.(load()) ?? [];
      case "start":
        session = driver.start(load(), request.size);
        return { ...session(), printed };
      case "perform":
        return { ...session?.(request.operation), printed };
      case "prepare":
        calls = driver.workloads?.[request.workload]?.(load(), request.size);
        return null;
      case "work":
        return countArrayWork(() => calls?.());
    }
  }
  return (request) => JSON.stringify(answer(JSON.parse(request) as Request));
}
