import type { Span } from "../../source.ts";
import type { Operand } from "../operand.ts";
import type { ArrayType, Type } from "../symbols.ts";
import type { Expression } from "../tree.ts";
import type { Lang } from "../types/boxing.ts";
import { capture } from "../types/capture.ts";
import { erase } from "../types/erase.ts";
import type { Inference } from "../types/inference.ts";
import { variablesIn } from "../types/substitute.ts";
import { convert } from "./convert.ts";
import { aValueOf } from "./mismatch.ts";
import { plain } from "./operands.ts";
import type { Match } from "./overloads.ts";

/** The parts of a call that are known only once its type arguments are. */
export interface Invocation {
  arguments: Expression[];
  throws: Type[];
  type: Type;
}

export function finishMatch(
  { open, finishes, spreads }: Match,
  inference: Inference,
  span: Span,
): Invocation {
  const throws = open.throws.map((type) => inference.resolveThrown(type));
  const values = finishes.map((finish) => finish(inference));
  if (spreads) {
    const type = inference.resolve(open.parameterTypes.at(-1) as ArrayType);
    const elements = values.splice(open.parameterTypes.length - 1);
    values.push({ kind: "array-of", of: erase(type), elements, isVarargs: true, type, span });
  }
  return { arguments: values, throws, type: inference.resolve(open.result) };
}

/** A call whose method is chosen. If its result's type is still open, where it goes helps to decide. */
export function invocation(
  match: Match,
  span: Span,
  lang: Lang,
  build: (parts: Invocation) => Expression,
): Operand {
  const { inference: own, open } = match;
  function alone(): Expression {
    own.runTasks();
    return build(finishMatch(match, own, span));
  }
  const isOpen = (type: Type) => variablesIn(type).some((variable) => own.has(variable));
  if (!isOpen(open.result)) return plain(alone(), lang);

  return {
    span,
    alone,
    describe: () => aValueOf(own.resolve(open.result)),
    fit(wanted, inference, conversion) {
      inference.absorb(own);
      const needsResult = wanted.kind === "primitive" && inference.has(open.result);
      if (needsResult && conversion === "strict") return undefined;
      // A wildcard can be captured only once its bound is known.
      const isTooOpen =
        open.result.kind === "class" &&
        !own.hasTasks &&
        open.result.typeArguments.some((each) => each.kind === "wildcard" && isOpen(each)) &&
        variablesIn(wanted).some((each) => inference.has(each));
      const result = isTooOpen ? inference.resolve(open.result) : open.result;
      if (!inference.isCompatible(capture(result), wanted, conversion !== "strict"))
        return undefined;
      return (solved) =>
        convert(build(finishMatch(match, solved, span)), solved.resolve(wanted), lang);
    },
  };
}
