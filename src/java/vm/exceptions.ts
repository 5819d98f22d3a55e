// Making the machine's own exceptions, and finding the handler of any exception.
import { methodOf } from "../bytecode/calls.ts";
import { entriesOf } from "../bytecode/code.ts";
import type { Clause, Handler } from "../bytecode/code.ts";
import { Op } from "../bytecode/opcodes.ts";
import { compileThrow } from "../bytecode/stubs.ts";
import { JAVA_LIMITS } from "../limits.ts";
import { known } from "../problem.ts";
import type { MethodSymbol } from "../semantics/symbols.ts";
import { isSubclass } from "../semantics/types/hierarchy.ts";
import { remembered } from "./classes.ts";
import type { Frame } from "./frame.ts";
import { OUT_OF_MEMORY } from "./heap-limit.ts";
import type { JavaException } from "./native.ts";
import { endVariables } from "./report.ts";
import type { Runtime } from "./runtime.ts";
import { JavaString } from "./values.ts";
import type { JavaObject, Value } from "./values.ts";

/** An exception's constructor may make this many calls, even when the stack has overflowed. */
const SPARE_CALLS = 100;
const DIVISIONS: number[] = [Op.DivideInt, Op.RemainderInt, Op.DivideLong, Op.RemainderLong];

export function raise(runtime: Runtime, { className, detail }: JavaException): void {
  const { outOfMemory, heap, classes, program } = runtime;
  if (className === OUT_OF_MEMORY && outOfMemory && heap.allowance <= 0) {
    unwind(runtime, outOfMemory);
    return;
  }
  // The message is not charged for, since charging could itself fail.
  const message = detail === undefined ? null : new JavaString(classes.string, detail);
  constructAndThrow(runtime, methodOf(program.libraryClass(className), "<init>(String)"), message);
}

export function constructAndThrow(
  runtime: Runtime,
  constructor: MethodSymbol,
  argument: Value,
): void {
  const { stack, methods, throwStubs } = runtime;
  const stub = remembered(throwStubs, constructor, () =>
    methods.stub(constructor, () => compileThrow(constructor)),
  );
  const depth = Math.min(known(stack.frame).depth, JAVA_LIMITS.callDepth - SPARE_CALLS);
  stack.pushStub(stub, [argument], depth);
}

/** Ends calls until one catches the exception. The outermost stub catches everything. */
export function unwind(runtime: Runtime, exception: JavaObject, isReported = false): void {
  const { stack, heap } = runtime;
  if (exception.type.name === OUT_OF_MEMORY) runtime.outOfMemory = exception;
  for (;;) {
    const frame = known(stack.frame);
    const { span, handler, isPrologue } = frame.at.site;
    const tracer = frame.code.isTraced && !isPrologue ? heap.tracer : undefined;
    if (!isReported)
      tracer?.step({ kind: "throw", exception, dividend: dividendOf(runtime, frame) }, span, frame);
    const clause = clauseFor(exception, handler);
    if (clause) {
      enter(runtime, frame, clause, exception);
      return;
    }
    tracer?.step({ kind: "unwind", exception }, span, frame);
    isReported = tracer !== undefined;
    stack.frame = frame.caller;
  }
}

/** Given if the frame has just divided an integer by zero. */
function dividendOf(runtime: Runtime, frame: Frame): Value | undefined {
  return DIVISIONS.includes(frame.at.opcode) ? runtime.read(frame, frame.at.b) : undefined;
}

function clauseFor({ type }: JavaObject, innermost: Handler | undefined): Clause | undefined {
  const catches = ({ classes }: Clause) =>
    classes?.some((symbol) => isSubclass(known(type.symbol), symbol)) ?? true;
  for (let handler = innermost; handler; handler = handler.outer) {
    const clause = handler.clauses.find(catches);
    if (clause) return clause;
  }
  return undefined;
}

function enter(runtime: Runtime, frame: Frame, { start, classes }: Clause, exception: JavaObject) {
  const { scope, span } = start.site;
  const { variable, register, earlier } = known(scope);
  const thrownAt = frame.at.site;
  const tracer = frame.code.isTraced ? runtime.heap.tracer : undefined;
  const left = tracer ? endVariables(runtime, frame, entriesOf(thrownAt.scope, earlier)) : [];
  frame.at = start;
  runtime.write(frame, register, exception);
  if (classes) tracer?.step({ kind: "catch", exception, variable, left }, span, frame);
  else if (left.length > 0) tracer?.step({ kind: "leave", variables: left }, thrownAt.span, frame);
}
