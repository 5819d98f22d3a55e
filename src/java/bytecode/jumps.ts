// `break`, `continue`, `yield` and `return`, which run each `finally` that they pass.
import { known } from "../problem.ts";
import type { Expression, JumpTarget } from "../semantics/tree.ts";
import type { Register } from "./assembler.ts";
import type { Cleanup, Destination, Generator } from "./generator.ts";
import { Op } from "./opcodes.ts";

export function compileJump(
  code: Generator,
  kind: "break" | "continue" | "yield",
  target: JumpTarget,
  value?: Expression,
): void {
  const { scope, enclosures } = code;
  const index = enclosures.findLastIndex((each) => "target" in each && each.target === target);
  const destination = enclosures[index] as Destination;
  const held = cleanUp(code, index + 1, value && code.value(value));
  if (held) code.move(known(destination.result), held);
  code.leaveBlocks(destination.scope);
  code.jump(kind === "continue" ? known(destination.again) : destination.end);
  code.scope = scope;
}

export function compileReturn(code: Generator, value?: Expression): void {
  const { scope } = code;
  const a = cleanUp(code, 0, value && code.value(value));
  code.report({ kind: "return", hasValue: a !== undefined }, a && { a });
  code.emit(a ? Op.Return : Op.ReturnVoid, a && { a });
  code.scope = scope;
}

/** Runs the cleanups of the enclosures from `outermost` in, and says where the value is afterwards. */
function cleanUp(code: Generator, outermost: number, value: Register | undefined) {
  let held = value;
  for (const enclosure of code.enclosures.slice(outermost).reverse()) {
    if ("target" in enclosure) continue;
    if (held) {
      code.move(enclosure.pending, held);
      held = enclosure.pending;
    }
    code.leave(enclosure.scope, code.span);
    runCleanup(code, enclosure);
  }
  return held;
}

export function runCleanup(code: Generator, { start, resume, resumes }: Cleanup): void {
  const back = code.label();
  code.emit(Op.Constant, { a: resume, operand: resumes.size });
  resumes.set(resumes.size, back);
  code.jump(start);
  code.place(back);
}
