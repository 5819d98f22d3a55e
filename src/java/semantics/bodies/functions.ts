// What lambdas and method references share: each becomes an object of the interface that is wanted.
import { Problem } from "../../problem.ts";
import type { Span } from "../../source.ts";
import type { Operand } from "../operand.ts";
import type { LocalVariable, Type } from "../symbols.ts";
import type { Body, Expression } from "../tree.ts";
import { erase } from "../types/erase.ts";
import { functionTypeOf, type FunctionType } from "../types/function-type.ts";
import type { Inference } from "../types/inference.ts";
import { quoteType } from "../types/write-type.ts";
import { walk } from "../walk.ts";

export interface FunctionForm {
  span: Span;
  isMethodReference: boolean;
  describe(): string;
  /** Whether it can be this function, going by what is plain without checking its body. */
  narrow(type: FunctionType, inference: Inference, wanted: Type): FunctionType | undefined;
  /** Checks the body. The function that it returns completes the body when all types are known. */
  check(parameterTypes: Type[], result: Type, inference: Inference): (solved: Inference) => Body;
}

export function functionOperand(form: FunctionForm): Operand {
  const { span, isMethodReference } = form;
  const narrow = (wanted: Type, inference: Inference) => {
    const type = functionTypeOf(wanted);
    return type && form.narrow(type, inference, wanted);
  };
  return {
    span,
    isFunction: true,
    describe: () => form.describe(),
    alone() {
      throw new Problem(
        span,
        `This is ${form.describe()}, and Java must be told its type. Assign it to a variable of an interface, such as \`Runnable\`.`,
      );
    },
    fit(wanted, inference) {
      const early = inference.has(wanted) ? undefined : narrow(wanted, inference);
      if (!early && !inference.has(wanted)) return undefined;
      let finish: (solved: Inference) => Expression;
      inference.defer({
        needs: () => early?.parameterTypes ?? [wanted],
        run(running) {
          const type = early ?? narrow(running.resolve(wanted), running);
          if (!type)
            throw new Problem(
              span,
              `This is ${form.describe()}, which cannot be a ${quoteType(running.resolve(wanted))}.`,
            );
          const finishBody = form.check(
            type.parameterTypes.map((each) => running.resolve(each)),
            type.result,
            running,
          );
          // The body may throw anything that an unknown exception type could stand for.
          const throws = type.throws.map((each) => (running.has(each) ? erase(each) : each));
          finish = (solved) => {
            const body = finishBody(solved);
            const [own, result] = [solved.resolve(type.type), solved.resolve(type.result)];
            return {
              kind: "lambda",
              implements: type.method,
              of: type.type.symbol,
              body,
              result,
              throws,
              ...usesOf(body),
              isMethodReference,
              type: own,
              span,
            };
          };
        },
      });
      return (solved) => finish(solved);
    },
  };
}

/** What a body takes from the code around it. */
function usesOf({ parameters, block }: Body): { captures: LocalVariable[]; usesThis: boolean } {
  const [used, own] = [new Set<LocalVariable>(), new Set<LocalVariable | undefined>(parameters)];
  let usesThis = false;
  walk(block, (node) => {
    if (node.kind === "this") usesThis = true;
    else if (node.kind === "local") used.add(node.variable);
    else if (node.kind === "declare" || node.kind === "sequence") own.add(node.variable);
    else if (node.kind === "instanceof") own.add(node.binding);
    else if (node.kind === "lambda")
      for (const parameter of node.body.parameters) own.add(parameter);
    else if (node.kind === "try")
      for (const { variable } of [...node.resources, ...node.catches]) own.add(variable);
  });
  return { captures: [...used].filter((variable) => !own.has(variable)), usesThis };
}

/** The body of a function that only evaluates one expression. */
export function bodyOfExpression(
  parameters: LocalVariable[],
  value: Expression,
  isReturned: boolean,
): Body {
  const { span } = value;
  const statement = isReturned
    ? ({ kind: "return", value, span } as const)
    : ({ kind: "expression", expression: value, span } as const);
  return { parameters, block: { kind: "block", statements: [statement], span, end: span } };
}
