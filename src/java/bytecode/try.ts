import type { Resource, StatementOf } from "../semantics/tree.ts";
import type { Label, Register } from "./assembler.ts";
import { methodOf } from "./calls.ts";
import type { Cleanup, Generator } from "./generator.ts";
import { runCleanup } from "./jumps.ts";
import { Op } from "./opcodes.ts";

export function compileTry(code: Generator, node: StatementOf<"try">): void {
  const block = node.finally;
  const body = () => compileCatches(code, node);
  if (block) withCleanup(code, body, () => code.statement(block));
  else body();
}

function compileCatches(code: Generator, node: StatementOf<"try">): void {
  const { scope } = code;
  const end = code.label();
  const starts = code.catching(
    node.catches.map(({ classes }) => classes),
    () => compileResources(code, node, node.resources),
  );
  node.catches.forEach(({ variable, body, span }, index) => {
    code.jump(end);
    code.declare(variable);
    code.at(span, () => code.place(starts[index] as Label));
    for (const statement of body.statements) code.statement(statement);
    code.leave(scope, body.end);
  });
  code.place(end);
}

function compileResources(code: Generator, node: StatementOf<"try">, resources: Resource[]): void {
  const [resource, ...rest] = resources;
  if (!resource) {
    code.statement(node.body);
    return;
  }
  const { variable, value } = resource;
  const { scope } = code;
  const register = code.registerOf(variable);
  code.statement({ kind: "declare", variable, value, span: variable.span });

  const close = (line: number) => {
    const [open, end] = [code.label(), code.label()];
    code.branch(Op.IfNull, { a: register }, end, open);
    code.place(open);
    const call = resource.close;
    code.at(call.span, () =>
      code.value(call.kind === "call" ? { ...call, at: { ...call.at, line } } : call),
    );
    code.place(end);
  };
  withCleanup(
    code,
    () => compileResources(code, node, rest),
    () => close(node.body.end.line),
    (exception) => suppressing(code, exception, () => close(node.span.line)),
  );
  code.leave(scope, node.body.end);
}

/** Whatever `body` throws is added to `exception`, and goes no further. */
function suppressing(code: Generator, exception: Register, body: () => void): void {
  const { scope } = code;
  const end = code.label();
  const [failed] = code.catching([undefined], body);
  code.jump(end);
  const suppressed = code.declareHidden("suppressed");
  code.place(failed as Label);
  code.at(code.span, () => {
    const throwable = code.setting.program.libraryClass("java.lang.Throwable");
    const b = code.pushCopy(exception);
    code.pushCopy(suppressed);
    code.emit(Op.Call, { b, operand: methodOf(throwable, "addSuppressed(Throwable)") });
  });
  code.scope = scope;
  code.place(end);
}

/** However `body` ends, `clean` runs next. After an exception, `cleanAfter` may run in its place. */
function withCleanup(
  code: Generator,
  body: () => void,
  clean: () => void,
  cleanAfter?: (exception: Register) => void,
): void {
  const outer = code.scope;
  const end = code.label();
  const resume = code.declareHidden("resume");
  const pending = code.declareHidden("pending");
  code.emit(Op.Constant, { a: pending, operand: null });
  const { scope } = code;
  const cleanup: Cleanup = { scope, start: code.label(), resumes: new Map(), resume, pending };

  code.enclosures.push(cleanup);
  const [failed] = code.catching([undefined], body);
  code.enclosures.pop();
  runCleanup(code, cleanup);
  code.jump(end);

  code.place(failed as Label);
  if (cleanAfter) cleanAfter(pending);
  else runCleanup(code, cleanup);
  code.emit(Op.Throw, { a: pending, b: 1 });

  code.place(cleanup.start);
  clean();
  code.emit(Op.Switch, { a: resume, operand: cleanup.resumes });
  code.scope = outer;
  code.place(end);
}
