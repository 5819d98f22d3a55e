import type { Program } from "../semantics/program.ts";
import type { Span } from "../source.ts";
import type { Frame } from "../vm/frame.ts";
import { Machine } from "../vm/machine.ts";
import type { Holder, SetOperation, TraceEvent, Tracer } from "../vm/tracer.ts";
import type { JavaObject, Value } from "../vm/values.ts";
import { CallStack, pathOf } from "./call-stack.ts";
import { nameOf } from "./classify.ts";
import {
  describeBranch,
  describeCall,
  describeComparison,
  describeStore,
} from "./describe-event.ts";
import { GarbageAnnouncer } from "./garbage-announcer.ts";
import { messageOf } from "./explain-exception.ts";
import { libraryCallStep, newObjectStep, recordSetOperation } from "./library-steps.ts";
import { isObject, Namer } from "./namer.ts";
import type { Place, Recording } from "./recording.ts";
import type { StepEvent } from "./steps.ts";

type EventOf<Kind> = TraceEvent & { kind: Kind };

/** A step quotes this much of what it printed. */
const QUOTED_CHARACTERS = 200;

/** Runs a program on a machine, and turns what the machine reports into the steps of a recording. */
export class Recorder implements Tracer {
  readonly machine: Machine;
  /** The exception that is looking for a `catch`, and the step that threw it. */
  thrown: { exception: JavaObject; position: number; dividend?: Value } | undefined;
  private readonly recording: Recording;
  private readonly namer: Namer;
  private readonly calls: CallStack;
  private readonly garbage: GarbageAnnouncer;
  /** What has been printed since the last step. */
  private text: string | undefined;
  /** Whether the call of the library that is under way has taken its steps already. */
  private isCallTold = false;

  constructor(program: Program, recording: Recording) {
    this.recording = recording;
    this.namer = new Namer(recording);
    this.machine = new Machine(program, {
      tracer: this,
      print: (text, stream) => recording.console.add(text, stream),
    });
    this.calls = new CallStack(this.machine, recording, this.namer.copier);
    this.garbage = new GarbageAnnouncer(this.machine, recording, this.namer, this.calls);
  }

  /** Where the reader's code has got to. */
  get place(): Place | undefined {
    return this.calls.placeFrom(this.machine.frame);
  }

  step(event: TraceEvent, span: Span, frame: Frame): void {
    if (this.recording.isFull) return;
    const own = { path: pathOf(frame), span };
    const place = (event.kind === "call" && this.calls.placeFrom(frame.caller)) || own;
    if (this.text !== undefined) this.recordPrinting(this.text, place);
    const { top } = this.calls;
    this.record(event, place, frame);
    // The library may call the reader's code back, and then go on.
    if (event.kind !== "call") top.hasWritten = false;
    this.isCallTold = false;
    this.pauseIfFull();
  }

  wrote(holder: Holder, index: number, value: Value, previous: Value): void {
    // An assignment of the reader's is lit even if it changes nothing.
    if (Object.is(value, previous) && !this.machine.frame?.code.isTraced) return;
    const store = this.namer.copier.storeOf(holder);
    this.garbage.noteWrite(holder, value, previous, store && [store, index]);
    if (!store) return;
    this.recording.write(store, index, this.namer.copier.cellOf(value));
    this.calls.top.hasWritten = true;
    this.pauseIfFull();
  }

  changedHost(object: JavaObject): void {
    this.namer.copier.refreshSet(object);
  }

  operatedOnSet(operation: SetOperation): void {
    const { place } = this;
    if (place) recordSetOperation(operation, place, this.namer, this.recording);
    this.isCallTold = true;
    this.pauseIfFull();
  }

  printed(text: string): void {
    this.text = ((this.text ?? "") + text.slice(0, QUOTED_CHARACTERS)).slice(0, QUOTED_CHARACTERS);
  }

  private record(event: TraceEvent, place: Place, frame: Frame): void {
    const { calls, garbage, recording } = this;
    switch (event.kind) {
      case "call":
        garbage.putAside(frame);
        calls.push(frame);
        if (calls.top.isAnnounced)
          recording.add(describeCall(frame, this.method, this.machine, this.namer), place);
        break;
      case "return":
        this.recordReturn(event.value, place, frame);
        break;
      case "unwind":
        garbage.suspect();
        calls.pop(frame);
        break;
      case "leave":
        this.recordLeaving(event, place);
        break;
      case "discard":
        garbage.noteDiscard(event.value);
        break;
      case "throw":
        this.recordThrow(event, place);
        break;
      case "catch":
        this.recordCatch(event, place);
        break;
      case "end-statement":
        garbage.endStatement(place);
        break;
      default: {
        const step = this.describe(event, frame);
        if (step) recording.add(step, place);
      }
    }
  }

  /** For the events that make one step at most. */
  private describe(event: TraceEvent, frame: Frame): StepEvent | undefined {
    const { calls, namer } = this;
    switch (event.kind) {
      case "declare": {
        const { variable, value } = event;
        calls.declare(variable, value);
        const held = value === undefined ? undefined : namer.valueOf(value, variable.type);
        return { kind: "declare", name: variable.name, value: held };
      }
      case "assign":
        return this.assign(event);
      case "store":
        return describeStore(event, namer);
      case "branch":
        return describeBranch(event, frame, this.machine);
      case "compare":
        return describeComparison(event, namer);
      case "result":
        return this.isCallTold ? undefined : libraryCallStep(event, calls.top.hasWritten, namer);
      case "new":
        return isObject(event.object) ? newObjectStep(event.object, namer) : undefined;
      default:
        return undefined;
    }
  }

  private get method(): string {
    return this.recording.scope.call.method;
  }

  private recordPrinting(text: string, place: Place): void {
    this.recording.add({ kind: "print", text }, place);
    this.text = undefined;
    this.isCallTold = true;
  }

  private recordReturn(value: Value | undefined, place: Place, frame: Frame): void {
    const { method, calls, garbage } = this;
    if (!calls.top.isAnnounced) {
      garbage.endStatement(place);
      calls.pop(frame);
      return;
    }
    const { lambda, symbol } = frame.method;
    const type = lambda?.result ?? symbol.result;
    const given = value === undefined ? undefined : this.namer.valueOf(value, type);
    const own = calls.top.garbage.splice(0);
    calls.pop(frame);
    this.recording.add({ kind: "return", method, value: given }, place);
    garbage.endCall(place, frame, value, own);
  }

  private recordLeaving({ variables }: EventOf<"leave">, place: Place): void {
    this.calls.leave(variables);
    const names = variables.map(({ name }) => name);
    if (names.length > 0) this.recording.add({ kind: "leave", names }, place);
    this.garbage.suspect();
    this.garbage.endStatement(place);
  }

  /** `int x = (x = 1) + 1` assigns to a variable that no step has declared yet. */
  private assign({ variable, value, previous }: EventOf<"assign">): StepEvent | undefined {
    const isDeclared = this.calls.has(variable);
    this.garbage.noteAssignment(this.calls.declare(variable, value), previous);
    if (!isDeclared) return undefined;
    return { kind: "assign", name: variable.name, value: this.namer.valueOf(value, variable.type) };
  }

  /** A `finally` throws its exception on, and that is not a second throw. */
  private recordThrow({ exception, dividend }: EventOf<"throw">, place: Place): void {
    if (this.thrown?.exception === exception) return;
    const type = nameOf(exception.type);
    this.recording.add({ kind: "throw", type, message: messageOf(exception) }, place);
    this.recording.endStatement();
    if (!this.recording.isFull)
      this.thrown = { exception, dividend, position: this.recording.length };
  }

  private recordCatch({ exception, variable, left }: EventOf<"catch">, place: Place): void {
    this.thrown = undefined;
    this.calls.leave(left);
    this.calls.declare(variable, exception);
    this.namer.idOf(exception);
    this.recording.add({ kind: "catch", type: nameOf(exception.type), name: variable.name }, place);
    this.garbage.suspect();
    this.garbage.endStatement(place);
  }

  private pauseIfFull(): void {
    if (this.recording.isFull) this.machine.pause();
  }
}
