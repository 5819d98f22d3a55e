// javac names a lambda after its method, and numbers those of a class in the order in which they end.
import type { ClassSymbol, MethodSymbol } from "../semantics/symbols.ts";
import type { ExpressionOf } from "../semantics/tree.ts";
import { walk } from "../semantics/walk.ts";

type Lambda = ExpressionOf<"lambda">;

const INITIALIZERS: Record<string, string> = { "<init>": "new", "<clinit>": "static" };
const lambdaEnds = new WeakMap<ClassSymbol, number[]>();

export function lambdaNameOf(lambda: Lambda, { name, owner, role }: MethodSymbol): string {
  const ends = lambdaEnds.get(owner) ?? endsOfLambdasIn(owner);
  lambdaEnds.set(owner, ends);
  const number = ends.filter((end) => end < endOf(lambda)).length;
  return `lambda$${role === "method" ? name : (INITIALIZERS[name] ?? name)}$${number}`;
}

function endsOfLambdasIn(symbol: ClassSymbol): number[] {
  const { methods, constructors, staticInitializer, instanceInitializer } = symbol;
  const ends: number[] = [];
  for (const method of [...methods, ...constructors, staticInitializer, instanceInitializer]) {
    if (!method?.body) continue;
    walk(method.body.block, (node) => {
      if (node.kind === "lambda" && !node.isMethodReference) ends.push(endOf(node));
    });
  }
  return ends;
}

/** In `a -> b -> c` both end at one place, and the inner one comes first. */
function endOf({ span }: Lambda): number {
  return span.to + 1 / (span.from + 2);
}
