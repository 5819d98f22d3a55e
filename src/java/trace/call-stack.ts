import { known } from "../problem.ts";
import type { LocalVariable } from "../semantics/symbols.ts";
import { remembered } from "../vm/classes.ts";
import type { Frame } from "../vm/frame.ts";
import type { Machine } from "../vm/machine.ts";
import type { RuntimeMethod, Value } from "../vm/values.ts";
import { nameOf } from "./classify.ts";
import type { Copier } from "./copier.ts";
import type { Copy } from "./copy.ts";
import type { Place, Recording } from "./recording.ts";
import {
  beginCall,
  findVariable,
  withoutVariables,
  withVariable,
  type NamedVariable,
  type Scope,
} from "./scope.ts";

/** A call of the reader's code that has not yet ended. */
interface OpenCall {
  /** The recording's scope when it began. */
  outside: Scope;
  /** An initializer, and the `main` that the run starts with, have no steps for their start and end. */
  isAnnounced: boolean;
  /** Whether the library has changed something since this call's last step. */
  hasWritten: boolean;
  /** What its statement had dropped before it made a call. That is announced with the statement. */
  garbage: Copy[];
}

export function pathOf({ method }: Frame): string {
  return method.symbol.owner.file.path;
}

/** `add`, for a method of the class that the program starts in, or else `SimpleList.add`. */
function methodNameOf({ method: { symbol, lambda } }: Frame, machine: Machine, home: string) {
  if (lambda) return "lambda";
  const owner = nameOf(machine.classOf(symbol.owner));
  if (symbol.role !== "method") return owner;
  return symbol.isStatic && symbol.owner.binaryName === home
    ? symbol.name
    : `${owner}.${symbol.name}`;
}

/** Mirrors the calls and variables of the reader's code into a recording. */
export class CallStack {
  private readonly machine: Machine;
  private readonly recording: Recording;
  private readonly copier: Copier;
  private readonly open: OpenCall[];
  /** Shared by all the calls of a method, to save room. */
  private readonly labels = new Map<RuntimeMethod, { name: string; receiver: NamedVariable }>();
  /** The class whose `main` the run started with. */
  private home: string | undefined;

  constructor(machine: Machine, recording: Recording, copier: Copier) {
    this.machine = machine;
    this.recording = recording;
    this.copier = copier;
    this.open = [{ outside: recording.scope, isAnnounced: false, hasWritten: false, garbage: [] }];
  }

  get top(): OpenCall {
    return known(this.open.at(-1));
  }

  /** The place that the reader's code has reached, from this frame outwards. */
  placeFrom(innermost: Frame | undefined): Place | undefined {
    let frame = innermost;
    while (frame && !frame.code.isTraced) frame = frame.caller;
    return frame && { path: pathOf(frame), span: frame.at.site.span };
  }

  push(frame: Frame): void {
    const { machine, recording } = this;
    const { symbol, lambda } = frame.method;
    const isInitializer = symbol.role === "initializer" && !lambda;
    const isStart = !isInitializer && this.open.length === 1 && symbol.name === "main";
    if (isStart) this.home = symbol.owner.binaryName;
    const [outside, isAnnounced] = [recording.scope, !isInitializer && !isStart];
    this.open.push({ outside, isAnnounced, hasWritten: false, garbage: [] });
    this.copier.staticsOf(machine.classOf(symbol.owner));
    if (isInitializer) return;

    const { name, receiver } = remembered(this.labels, frame.method, () => ({
      name: methodNameOf(frame, machine, this.home ?? ""),
      receiver: { name: "this", type: symbol.owner.type, isFinal: false },
    }));
    if (isAnnounced) recording.scope = beginCall(name, outside, recording.length + 1);
    const self = machine.thisOf(frame);
    if (self) this.declare(receiver, self);
    for (const { variable, value } of machine.variablesOf(frame)) {
      const isEmptyArgs =
        isStart && typeof value === "object" && value && "length" in value && value.length === 0;
      if (variable.role !== "hidden" && !isEmptyArgs) this.declare(variable, value);
    }
  }

  /** The variables of the first `main` stay, so that the last picture still shows them. */
  pop(frame: Frame): void {
    const { outside, isAnnounced, garbage } = known(this.open.pop());
    if (isAnnounced || frame.method.symbol.role === "initializer") this.recording.scope = outside;
    this.top.garbage = this.top.garbage.concat(garbage);
  }

  /** A pattern's variable is declared each time that the pattern matches. */
  declare(variable: NamedVariable, value: Value | undefined): Scope {
    const { recording } = this;
    const link =
      findVariable(recording.scope, variable) ??
      (recording.scope = withVariable(recording.scope, variable, recording.length + 1));
    recording.write(recording.stack, link.cell, this.copier.cellOf(value));
    return link;
  }

  has(variable: LocalVariable): boolean {
    return findVariable(this.recording.scope, variable) !== undefined;
  }

  leave(variables: LocalVariable[]): void {
    this.recording.scope = withoutVariables(this.recording.scope, variables);
  }
}
