import type { SwitchParts } from "../semantics/tree.ts";
import type { Label, Register } from "./assembler.ts";
import type { Generator } from "./generator.ts";
import { Op } from "./opcodes.ts";

/** A switch that has a value leaves it in `result`. */
export function compileSwitch(code: Generator, node: SwitchParts, result?: Register): void {
  const { target, selector, cases } = node;
  const [unmatched, end] = [code.label(), code.label()];
  const arrive = (label: Label, taken: boolean) => {
    code.place(label);
    code.report({ kind: "branch", construct: "switch", taken }, {}, selector.span);
    if (!result) code.report({ kind: "end-statement" }, {}, selector.span);
  };

  const table = new Map<number | string, Label>();
  code.at(selector.span, () => {
    const ifNull = code.ifNull(selector, () => 'invoke "String.hashCode()"');
    code.emit(Op.Switch, { a: code.value(selector), operand: table, ...ifNull });
  });
  code.jump(unmatched);
  if (cases.every(({ labels }) => labels.length > 0)) {
    arrive(unmatched, false);
    code.jump(end);
  }

  // A case that is fallen into was not chosen, so each has a second start, past that step.
  const starts = cases.map(({ labels }) => {
    const [chosen, start] = [labels.length > 0 ? code.label() : unmatched, code.label()];
    for (const label of labels) table.set(label, chosen);
    arrive(chosen, true);
    code.jump(start);
    return start;
  });

  const { scope, span } = code;
  code.enclosures.push({ target, scope, end, ...(result && { result }) });
  cases.forEach(({ body, isArrow, span }, index) => {
    code.place(starts[index] as Label);
    for (const statement of body) code.statement(statement);
    if (!isArrow) return;
    code.leave(scope, span);
    code.jump(end);
  });
  code.enclosures.pop();
  code.leave(scope, span);
  code.place(end);
}
