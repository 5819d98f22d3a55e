import { Problem } from "../problem.ts";
import type { Span, Value } from "../steps.ts";
import type { Expression, Method, Statement, StatementOf } from "../syntax/ast.ts";
import { idOf, int, isTrue } from "../values.ts";
import { evaluate, perform } from "./evaluate.ts";
import type { Machine } from "./machine.ts";

/** How a statement ended, if not by running to its end. */
type Jump = { kind: "break" | "continue" } | { kind: "return"; span: Span; value?: Value };

/** The outermost frame is never popped, so that the last picture still shows its variables. */
export function runMain(main: Method, machine: Machine): void {
  machine.pushFrame(main, [], main.nameSpan);
  const jump = executeAll(main.body.statements, machine);
  if (jump?.kind === "return") machine.settle(jump.span);
  reach(Infinity, machine);
}

export function invoke(
  method: Method,
  values: Value[],
  machine: Machine,
  span: Span,
): Value | undefined {
  const { heap, recorder } = machine;
  const resumeCaller = heap.suspend();
  const parameters = machine.pushFrame(method, values, span);
  recorder.emit({ kind: "call", method: method.name, parameters }, span);
  const jump = executeAll(method.body.statements, machine);
  reach(Infinity, machine);

  const { value, span: exit } =
    jump?.kind === "return" ? jump : { value: undefined, span: method.body.end };
  heap.retain(value);
  machine.popFrame();
  recorder.emit({ kind: "return", method: method.name, ...(value && { value }) }, exit);
  machine.settle(exit);
  resumeCaller();
  heap.release(value);
  return value;
}

/** Nothing at or past the method's first fault has been checked, so the run stops on getting there. */
function reach(offset: number, { frame: { fault } }: Machine): void {
  if (fault && offset >= fault.from) throw fault.problem;
}

function executeAll(statements: Statement[], machine: Machine): Jump | undefined {
  for (const statement of statements) {
    const jump = execute(statement, machine);
    if (jump) return jump;
  }
  return undefined;
}

function execute(statement: Statement, machine: Machine): Jump | undefined {
  reach(statement.span.from, machine);
  machine.recorder.spend(1, statement.span);
  machine.depth++;
  const jump = dispatch(statement, machine);
  machine.depth--;
  reach(statement.span.to, machine);
  return jump;
}

function dispatch(statement: Statement, machine: Machine): Jump | undefined {
  const { span } = statement;
  switch (statement.kind) {
    case "declaration":
      for (const declarator of statement.declarators) {
        machine.frame.declaring = declarator.name;
        machine.declare(
          declarator,
          declarator.initial && evaluate(declarator.initial, machine),
          span,
        );
      }
      machine.settle(span);
      return undefined;
    case "expression": {
      const value = perform(statement.expression, machine, span);
      if (value?.type === "reference" && machine.heap.isUnreachable(value.id)) {
        machine.recorder.emit({ kind: "discard", id: value.id }, span);
      }
      machine.settle(span);
      return undefined;
    }
    case "block": {
      const before = machine.frame.variables.size;
      const jump = executeAll(statement.statements, machine);
      return leaving(before, jump, statement.end, machine);
    }
    case "if": {
      const chosen = test(statement.condition, "if", machine)
        ? statement.whenTrue
        : statement.whenFalse;
      return chosen && execute(chosen, machine);
    }
    case "loop":
      return executeLoop(statement, machine);
    case "for-each":
      return executeForEach(statement, machine);
    case "break":
    case "continue":
      return { kind: statement.kind };
    case "return":
      return {
        kind: "return",
        span,
        ...(statement.value && { value: evaluate(statement.value, machine) }),
      };
    case "empty":
      return undefined;
    case "unreadable":
      throw statement.problem;
  }
}

/** A return ends all the variables of the call at once, so it needs no step for each block. */
function leaving(kept: number, jump: Jump | undefined, end: Span, machine: Machine) {
  if (jump?.kind !== "return") machine.leave(kept, end);
  return jump;
}

function test(condition: Expression, construct: "if" | "while" | "for", machine: Machine): boolean {
  const taken = isTrue(evaluate(condition, machine));
  machine.recorder.emit({ kind: "branch", construct, taken }, condition.span);
  machine.settle(condition.span);
  return taken;
}

function endsLoop(jump: Jump | undefined): boolean {
  return jump !== undefined && jump.kind !== "continue";
}

function executeLoop(loop: StatementOf<"loop">, machine: Machine): Jump | undefined {
  const { keyword, condition } = loop;
  const goesOn = () => !condition || test(condition, keyword === "for" ? "for" : "while", machine);
  let jump: Jump | undefined;
  const before = machine.frame.variables.size;
  executeAll(loop.setup, machine);
  machine.recorder.enterLoop(loop.header);
  for (let again = keyword === "do" || goesOn(); again; again = goesOn()) {
    jump = execute(loop.body, machine);
    if (endsLoop(jump)) break;
    executeAll(loop.updates, machine);
  }
  machine.recorder.exitLoop();
  if (jump?.kind === "return") return jump;
  machine.leave(before, loop.end);
  return undefined;
}

function executeForEach(loop: StatementOf<"for-each">, machine: Machine): Jump | undefined {
  const { heap, recorder } = machine;
  const { header, variable } = loop;
  const set = evaluate(loop.set, machine);
  if (set.type === "null") throw loopOverNull(loop.set);
  const members = heap.setAt(idOf(set)).iterator();
  let jump: Jump | undefined;
  const before = machine.frame.variables.size;
  heap.retain(set);
  recorder.enterLoop(header);
  while (!endsLoop(jump)) {
    const taken = members.hasNext();
    recorder.emit({ kind: "branch", construct: "for-each", taken }, header);
    if (!taken) break;
    machine.settle(header);
    machine.declare(variable, int(members.next()), header);
    recorder.endStatement();
    jump = leaving(before, execute(loop.body, machine), loop.end, machine);
  }
  recorder.exitLoop();
  heap.release(set);
  if (jump?.kind === "return") return jump;
  machine.settle(header);
  return undefined;
}

function loopOverNull({ span }: Expression): Problem {
  const message =
    "`NullPointerException`: this is `null`, so there is no set to walk through. Make it refer to a set first.";
  return new Problem(span, message);
}
