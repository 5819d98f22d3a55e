// JLS 16: a variable has a value wherever it is read, and a final one gets only one.
import type {
  Expression,
  JumpTarget,
  Loop,
  Place,
  StatementOf,
  SwitchParts,
} from "../semantics/tree.ts";
import { isPrimitive } from "../semantics/types/primitives.ts";
import type { Node } from "../semantics/walk.ts";
import type { Span } from "../source.ts";
import { both, join, UNREACHABLE, type State } from "./assignment-state.ts";
import { classDeclaredBy, writtenChildrenOf } from "./bodies.ts";
import { capturesOf } from "./captures.ts";
import { variableAt, Variables } from "./variables.ts";

/** A jump that has not yet come to its target. A `yield` goes once as `true` and once as `false`. */
interface Jump {
  kind: "break" | "continue" | "return" | "true" | "false";
  target?: JumpTarget;
  span: Span;
  state: State;
}

type Branches = [whenTrue: State, whenFalse: State];

export class DefiniteAssignment extends Variables {
  /** Once a whole body has been visited, these are its `return` statements. */
  jumps: Jump[] = [];

  visit(node: Node | undefined): void {
    if (!node) return;
    switch (node.kind) {
      case "declare":
        this.declare(node.variable);
        this.visit(node.value);
        if (node.value) this.initialize(node.variable);
        return;
      case "local":
      case "field":
        this.visitUse(node);
        return;
      case "assign":
      case "update":
        this.visitAssignment(node.target, node.value, node.kind === "update");
        return;
      case "if":
      case "conditional": {
        const [whenTrue, whenFalse] = this.branchesOf(node.condition);
        this.state = join(this.after(node.then, whenTrue), this.after(node.otherwise, whenFalse));
        return;
      }
      case "logical":
      case "switch-value":
        this.state = join(...this.branchesOf(node));
        return;
      case "loop":
        this.visitLoop(node);
        return;
      case "switch":
        this.visitSwitch(node);
        return;
      case "labelled":
        this.visit(node.body);
        this.state = join(this.state, this.arrivals("break", node.target));
        return;
      case "try":
        this.visitTry(node);
        return;
      case "break":
      case "continue":
      case "return":
      case "yield":
      case "throw":
        this.visitJump(node);
        return;
      case "assert": {
        const before = this.state;
        const [whenTrue, whenFalse] = this.branchesOf(node.condition);
        this.after(node.message, whenFalse);
        this.state = join(before, whenTrue);
        return;
      }
      case "lambda": {
        const { state, jumps } = this;
        this.jumps = [];
        this.visit(node.body.block);
        [this.state, this.jumps] = [state, jumps];
        return;
      }
      default: {
        for (const child of writtenChildrenOf(node)) this.visit(child);
        const inner = classDeclaredBy(node);
        if (inner) for (const { variable, span } of capturesOf(inner)) this.read(variable, span);
      }
    }
  }

  private after(node: Node | undefined, before: State): State {
    this.state = before;
    this.visit(node);
    return this.state;
  }

  private visitUse(place: Place): void {
    for (const child of writtenChildrenOf(place)) this.visit(child);
    const variable = variableAt(place);
    if (variable) this.read(variable, place.span);
  }

  /** A field that is not tracked is left to `checkFinalFields`. */
  private visitAssignment(target: Place, value: Expression, readsTarget: boolean): void {
    if (readsTarget) this.visitUse(target);
    else for (const child of writtenChildrenOf(target)) this.visit(child);
    this.visit(value);
    const variable = variableAt(target);
    if (variable && (target.kind === "local" || this.isTracked(variable))) {
      this.assign(variable, target.span);
    }
  }

  private branchesOf(condition: Expression, before = this.state): Branches {
    this.state = before;
    if (condition.kind === "constant" && typeof condition.value === "boolean") {
      return condition.value ? [before, UNREACHABLE] : [UNREACHABLE, before];
    }
    if (condition.kind === "unary" && condition.operator === "!") {
      const [whenTrue, whenFalse] = this.branchesOf(condition.operand);
      return [whenFalse, whenTrue];
    }
    if (condition.kind === "logical") {
      const isAnd = condition.operator === "&&";
      const left = this.branchesOf(condition.left);
      const right = this.branchesOf(condition.right, left[isAnd ? 0 : 1]);
      return isAnd ? [right[0], join(left[1], right[1])] : [join(left[0], right[0]), right[1]];
    }
    if (condition.kind === "conditional" && isPrimitive(condition.type, "boolean")) {
      const [whenTrue, whenFalse] = this.branchesOf(condition.condition);
      const then = this.branchesOf(condition.then, whenTrue);
      const otherwise = this.branchesOf(condition.otherwise, whenFalse);
      return [join(then[0], otherwise[0]), join(then[1], otherwise[1])];
    }
    if (condition.kind === "switch-value") {
      this.visitSwitch(condition);
      return [this.arrivals("true", condition.target), this.arrivals("false", condition.target)];
    }
    this.visit(condition);
    return [this.state, this.state];
  }

  private visitLoop({ form, start, condition, body, updates, target }: Loop): void {
    for (const statement of start) this.visit(statement);
    const goRound = this.enterLoop();
    let exit = UNREACHABLE;
    const test = () => {
      if (condition) [this.state, exit] = this.branchesOf(condition);
    };
    if (form !== "do") test();
    this.visit(body);
    this.state = join(this.state, this.arrivals("continue", target));
    for (const statement of updates) this.visit(statement);
    if (form === "do") test();
    goRound();
    this.state = join(exit, this.arrivals("break", target));
  }

  private visitSwitch({ selector, cases, target }: SwitchParts): void {
    this.visit(selector);
    const selected = this.state;
    let exit = cases.some(({ labels }) => labels.length === 0) ? UNREACHABLE : selected;
    this.state = UNREACHABLE;
    for (const { body, isArrow } of cases) {
      this.state = join(this.state, selected);
      for (const statement of body) this.visit(statement);
      if (isArrow) [exit, this.state] = [join(exit, this.state), UNREACHABLE];
    }
    this.state = join(join(exit, this.state), this.arrivals("break", target));
  }

  private visitTry(statement: StatementOf<"try">): void {
    const earlierJumps = this.jumps.length;
    const interrupted = this.enterTry();
    for (const { value } of statement.resources) this.visit(value);
    let end = this.after(statement.body, this.state);
    const caught = interrupted();
    for (const { body } of statement.catches) end = join(end, this.after(body, caught));
    if (statement.finally) {
      const passing = this.jumps.slice(earlierJumps);
      const last = this.after(statement.finally, interrupted());
      for (const jump of passing) jump.state = both(jump.state, last);
      end = both(end, last);
    }
    this.state = end;
  }

  private visitJump(node: StatementOf<"break" | "continue" | "return" | "yield" | "throw">): void {
    const { span } = node;
    if (node.kind === "yield") {
      const [whenTrue, whenFalse] = this.branchesOf(node.value);
      this.jumps.push({ kind: "true", target: node.target, span, state: whenTrue });
      this.jumps.push({ kind: "false", target: node.target, span, state: whenFalse });
    } else if (node.kind === "return" || node.kind === "throw") {
      this.visit(node.value);
      if (node.kind === "return") this.jumps.push({ kind: node.kind, span, state: this.state });
    } else {
      this.jumps.push({ kind: node.kind, target: node.target, span, state: this.state });
    }
    this.state = UNREACHABLE;
  }

  /** Ends the jumps of one kind to a target, and gives the state in which they leave it. */
  private arrivals(kind: Jump["kind"], target: JumpTarget): State {
    const arrives = (jump: Jump) => jump.kind === kind && jump.target === target;
    const states = this.jumps.filter(arrives).map(({ state }) => state);
    this.jumps = this.jumps.filter((jump) => !arrives(jump));
    return states.reduce(join, UNREACHABLE);
  }
}
