import { listed } from "../../../engine/wording.ts";
import { code } from "../../markup.ts";
import { Problem, replacing } from "../../problem.ts";
import { nearest, unknownName } from "../../suggest.ts";
import type * as ast from "../../syntax/ast.ts";
import type { Operand } from "../operand.ts";
import type { Jump, Scope } from "../scope.ts";
import type { ClassSymbol, Type } from "../symbols.ts";
import type { Case, Expression, Statement, StatementOf, SwitchParts } from "../tree.ts";
import { unboxed } from "../types/boxing.ts";
import { classTypesOf } from "../types/hierarchy.ts";
import { INT, isNumeric, widensTo } from "../types/primitives.ts";
import { callWithoutArguments } from "./calls.ts";
import { choice } from "./choices.ts";
import { convert } from "./convert.ts";
import { isStatementExpression } from "./lambdas.ts";
import { aValueOf } from "./mismatch.ts";
import { checkAs, checkValue } from "./operands.ts";
import { isString } from "./operators.ts";

export function checkSwitchStatement(node: ast.Switch, scope: Scope): Statement {
  for (const {
    isArrow,
    body: [first],
  } of node.cases)
    if (isArrow && first?.kind === "expression" && !isStatementExpression(first.expression))
      throw new Problem(
        first.span,
        "This is a value, and nothing is done with it. Assign the whole `switch` to a variable, or print the value.",
      );
  return {
    kind: "switch",
    ...checkSwitch(node, { kind: "switch", target: {} }, scope),
    span: node.span,
  };
}

export function checkSwitchValue(node: ast.Switch, scope: Scope): Operand {
  const { span } = node;
  const target = {};
  const yields = new Map<StatementOf<"yield">, Operand>();
  function checkYield(value: ast.Expression, inner: Scope): Statement {
    // Its value is put in when the type of the whole switch is known.
    const statement: StatementOf<"yield"> = {
      kind: "yield",
      target,
      value: { kind: "null", type: INT, span },
      span: value.span,
    };
    yields.set(statement, inner.operand(value));
    return statement;
  }
  const parts = checkSwitch(node, { kind: "switch-value", target, checkYield }, scope);
  if (yields.size === 0)
    throw new Problem(
      span,
      "This `switch` must give a value, and no case does. Use `yield` or `->`.",
    );
  return choice([...yields.values()], span, scope.lang, (values, type) => {
    [...yields.keys()].forEach(
      (statement, index) => (statement.value = values[index] as Expression),
    );
    return { kind: "switch-value", ...parts, type, span };
  });
}

function checkSwitch(node: ast.Switch, jump: Jump, outer: Scope): SwitchParts {
  const given = checkValue(node.selector, outer);
  const enumeration = classTypesOf(given.type).find(({ symbol }) => symbol.form === "enum")?.symbol;
  const labelType = enumeration ? INT : labelTypeOf(given, outer);
  const selector = enumeration
    ? callWithoutArguments(given, "ordinal", outer)
    : convert(given, isString(labelType) ? labelType : INT, outer.lang);
  const scope = outer.inner({ jump });
  const seen = new Set<number | string | undefined>();

  function claim(value: number | string | undefined, { span }: { span: ast.Case["span"] }): void {
    if (seen.has(value))
      throw new Problem(
        span,
        `This \`switch\` already has ${value === undefined ? "a `default`" : "a case for this value"}. Remove one of the two.`,
      );
    seen.add(value);
  }
  const cases = node.cases.map((each): Case => {
    if (each.labels.length === 0) claim(undefined, each);
    const labels = each.labels.map((label) => {
      const value = enumeration
        ? ordinalOf(label, enumeration)
        : constantLabel(label, labelType, scope);
      claim(value, label);
      return value;
    });
    const [first] = each.body;
    const isYield = each.isArrow && jump.kind === "switch-value" && first?.kind === "expression";
    const body = isYield ? [jump.checkYield(first.expression, scope)] : scope.statements(each.body);
    return { span: each.span, labels, isArrow: each.isArrow, body };
  });

  const missing =
    enumeration && constantsOf(enumeration).filter((_, ordinal) => !seen.has(ordinal));
  if (jump.kind === "switch-value" && !seen.has(undefined) && missing?.length !== 0)
    throw new Problem(
      node.span,
      `A \`switch\` that gives a value must cover every value. Add ${missing ? `a case for ${listed(missing.map(code), 3)}, or ` : ""}a \`default\`.`,
    );
  return { target: jump.target, selector, cases };
}

function labelTypeOf({ type, span }: Expression, scope: Scope): Type {
  if (isString(type)) return scope.lang("String");
  const content = unboxed(type);
  if (content && isNumeric(content) && widensTo(content, INT)) return content;
  throw new Problem(
    span,
    `A \`switch\` works on an \`int\`, a \`char\`, a \`String\` or an enum, and this is ${aValueOf(type)}. Use \`if\` instead.`,
  );
}

function constantLabel(label: ast.Expression, type: Type, scope: Scope): number | string {
  const checked = checkAs(label, type, scope);
  if (checked.kind === "constant") return checked.value as number | string;
  throw new Problem(
    label.span,
    "A `case` needs a constant: a literal, or a `final` variable that starts with one. Use `if` for other values.",
  );
}

function constantsOf({ fields }: ClassSymbol): string[] {
  return fields.filter(({ isEnumConstant }) => isEnumConstant).map(({ name }) => name);
}

function ordinalOf(label: ast.Expression, symbol: ClassSymbol): number {
  const { span } = label;
  if (label.kind === "select")
    throw new Problem(
      span,
      `In a \`case\`, write the constant's name alone: ${code(label.name.text)}.`,
      replacing(span, label.name.text),
    );
  if (label.kind !== "name")
    throw new Problem(span, `A case here must be one of the constants of ${code(symbol.name)}.`);
  const [names, { text }] = [constantsOf(symbol), label.name];
  if (names.includes(text)) return names.indexOf(text);
  throw unknownName(
    span,
    `${code(symbol.name)} has no constant called ${code(text)}.`,
    nearest(text, names),
    "Check the spelling.",
  );
}
