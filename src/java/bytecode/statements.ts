import { known } from "../problem.ts";
import type { Block, Expression, Loop, Statement, StatementOf } from "../semantics/tree.ts";
import { compileConstructorCall } from "./calls.ts";
import { entriesOf } from "./code.ts";
import { compileTest } from "./conditions.ts";
import type { Generator } from "./generator.ts";
import { compileJump, compileReturn } from "./jumps.ts";
import { Op } from "./opcodes.ts";
import { compileSwitch } from "./switches.ts";
import { compileTry } from "./try.ts";

export function compileStatement(code: Generator, node: Statement): void {
  switch (node.kind) {
    case "block":
      compileBlock(code, node);
      break;
    case "declare":
      compileDeclaration(code, node);
      break;
    case "expression":
      compileEffect(code, node.expression);
      break;
    case "if":
      compileIf(code, node);
      break;
    case "loop":
      code.looping(() => compileLoop(code, node));
      break;
    case "switch":
      compileSwitch(code, node);
      break;
    case "labelled":
      compileLabelled(code, node);
      break;
    case "break":
    case "continue":
      compileJump(code, node.kind, node.target);
      break;
    case "yield":
      compileJump(code, node.kind, node.target, node.value);
      break;
    case "return":
      compileReturn(code, node.value);
      break;
    case "try":
      compileTry(code, node);
      break;
    case "constructor-call":
      compileConstructorCall(code, node);
      break;
    case "throw": {
      const a = code.value(node.value);
      code.line = node.span.line;
      code.emit(Op.Throw, { a, ...code.ifNull(node.value, () => "throw exception") });
      break;
    }
    case "error":
      code.emit(Op.Fail, { operand: node.message });
      break;
    case "empty":
    case "local-class":
    case "assert":
      break;
  }
}

function compileBlock(code: Generator, { statements, end }: Block): void {
  const { scope } = code;
  code.blocks.push({ outer: scope, end });
  for (const statement of statements) code.statement(statement);
  code.blocks.pop();
  code.leave(scope, end);
}

function compileDeclaration(code: Generator, node: StatementOf<"declare">): void {
  const { variable, value, isBeforeComma } = node;
  const a = code.registerOf(variable);
  if (value) code.valueInto(a, value);
  else code.emit(Op.Constant, { a, operand: undefined });
  code.introduce(variable);
  if (value && variable.role === "hidden") code.origins.set(variable, value);
  if (variable.role !== "hidden" && !isBeforeComma) code.report({ kind: "end-statement" });
}

function compileEffect(code: Generator, node: Expression): void {
  const { span } = code;
  if (node.kind === "assign" || node.kind === "update") {
    code.at(span, () =>
      code.value(node.kind === "update" ? { ...node, span, givesOld: false } : { ...node, span }),
    );
    if (node.target.kind === "local" && node.target.variable.role === "hidden") return;
  } else {
    const a = code.at(span, () => code.value(node));
    if (node.type.kind !== "primitive") code.report({ kind: "discard" }, { a });
  }
  code.report({ kind: "end-statement" });
}

function compileIf(code: Generator, node: StatementOf<"if">): void {
  const [otherwise, end] = [code.label(), code.label()];
  compileTest(code, node.condition, "if", otherwise);
  code.statement(node.then);
  code.jump(end);
  code.place(otherwise);
  if (node.otherwise) code.statement(node.otherwise);
  code.place(end);
}

function compileLoop(code: Generator, loop: Loop): void {
  const { form, target, condition, body } = loop;
  const outer = code.scope;
  const [top, again, end] = [code.label(), code.label(), code.label()];
  const test = () => {
    if (!condition) return;
    code.line = condition.span.line;
    compileTest(code, condition, form, end);
  };

  // All that ends with a for-each is its hidden hold on what it walks.
  const last =
    form === "for-each" ? known(condition).span : body.kind === "block" ? body.end : body.span;
  code.blocks.push({ outer, end: last });
  for (const statement of loop.start) code.statement(statement);
  code.place(top);
  if (form !== "do") test();
  code.enclosures.push({ target, scope: code.scope, end, again });
  code.statement(body);
  code.enclosures.pop();
  code.place(again);
  for (const statement of loop.updates) code.statement(statement);
  if (form === "do") test();
  code.jump(top);
  code.place(end);

  // What a condition binds can be used after the loop, as in `while (!(x instanceof Leaf leaf))`.
  const bindings = entriesOf(code.scope, outer).filter(
    ({ variable }) => variable.role === "pattern",
  );
  code.blocks.pop();
  code.leave(outer, last, bindings);
}

function compileLabelled(code: Generator, { target, body }: StatementOf<"labelled">): void {
  const end = code.label();
  code.enclosures.push({ target, scope: code.scope, end });
  code.statement(body);
  code.enclosures.pop();
  code.place(end);
}
