// Expressions that give one of several values: `?:` and `switch`.
import type { Span } from "../../source.ts";
import type * as ast from "../../syntax/ast.ts";
import type { Finish, Operand } from "../operand.ts";
import type { Scope } from "../scope.ts";
import type { Type } from "../symbols.ts";
import type { Expression } from "../tree.ts";
import { leastUpperBound } from "../types/bounds.ts";
import { boxed, unboxed, type Lang } from "../types/boxing.ts";
import {
  BOOLEAN,
  BYTE,
  CHAR,
  INT,
  isNumeric,
  promote,
  SHORT,
  VOID,
  widensTo,
} from "../types/primitives.ts";
import { isSameType } from "../types/subtyping.ts";
import { fitsAsConstant } from "./constants.ts";
import { convert } from "./convert.ts";
import { aValueOf, noValue } from "./mismatch.ts";
import { checkCondition, plain } from "./operands.ts";
import { bindingsOf } from "./variables.ts";

export function checkConditional(node: ast.ExpressionOf<"conditional">, scope: Scope): Operand {
  const { span } = node;
  const condition = checkCondition(node.condition, scope);
  const branches = [node.then, node.otherwise].map((branch, index) =>
    scope.withVariables(bindingsOf(condition, index === 0)).operand(branch),
  );
  const operand = choice(branches, span, scope.lang, (values, type) => {
    const [then, otherwise] = values as [Expression, Expression];
    if (
      [condition, then, otherwise].every(({ kind }) => kind === "constant") &&
      condition.kind === "constant"
    )
      return { ...(condition.value ? then : otherwise), span };
    return { kind: "conditional", condition, then, otherwise, type, span };
  });
  // Between two numbers, the type is settled before anything is wanted: `true ? 1 : 2.0` is 1.0.
  const contents = branches.map(({ value }) => value && unboxed(value.type));
  const isSettled = contents.every(isNumeric) || contents.every((type) => type === BOOLEAN);
  return isSettled ||
    branches.every(
      ({ value }) => value?.kind === "constant" && value.type === branches[0]?.value?.type,
    )
    ? plain(operand.alone(), scope.lang)
    : operand;
}

export function choice(
  branches: Operand[],
  span: Span,
  lang: Lang,
  build: (values: Expression[], type: Type) => Expression,
): Operand {
  for (const { value } of branches) if (value?.type === VOID) throw noValue(value);
  let misfit: Operand | undefined;
  return {
    get span() {
      return misfit?.span ?? span;
    },
    isFunction: branches.some(({ isFunction }) => isFunction),
    describe: () => misfit?.describe() ?? branches[0]?.describe() ?? aValueOf(VOID),
    alone() {
      const values = branches.map((branch) => branch.alone());
      const type = commonType(values, lang);
      return build(
        values.map((value) => convert(value, type, lang)),
        type,
      );
    },
    fit(wanted, inference, conversion) {
      const finishes: Finish[] = [];
      for (const branch of branches) {
        // `int n = found ? 1 : null` compiles, and throws when it runs.
        const isNull = branch.value?.type.kind === "null" && conversion !== "strict";
        const finish = branch.fit(isNull ? boxed(wanted, lang) : wanted, inference, conversion);
        if (!finish) {
          misfit = branch;
          return undefined;
        }
        finishes.push(finish);
      }
      return (solved) => {
        const values = finishes.map((finish) => finish(solved));
        const type = solved.resolve(wanted);
        return build(
          values.map((value) => convert(value, type, lang)),
          type,
        );
      };
    },
  };
}

function commonType(values: Expression[], lang: Lang): Type {
  const types = values.map(({ type }) => type);
  const [first] = types as [Type];
  if (types.every((type) => isSameType(type, first))) return first;
  const contents = types.flatMap((type) => unboxed(type) ?? []);
  if (contents.length === types.length && contents.every((type) => type === BOOLEAN))
    return BOOLEAN;
  if (contents.length < types.length || !contents.every(isNumeric))
    return leastUpperBound(
      types.map((type) => boxed(type, lang)),
      lang,
    );
  const holdsAll = (small: Type) =>
    contents.some((type) => type === small) &&
    values.every(
      (value, index) =>
        widensTo(contents[index] as Type, small) ||
        (value.type === INT && fitsAsConstant(value, small)),
    );
  return [BYTE, SHORT, CHAR].find(holdsAll) ?? promote(...contents);
}
