import type { HeapScenario } from "./run.ts";

export const MOST_MEMBERS = 20;

/** The program that applies one generator to two sets. */
export function operationOn(a: number[], method: string, b: number[]): HeapScenario {
  const declare = (name: string, members: number[]) =>
    `SetOfInt ${name} = SetOfInt.of(${members.join(", ")});\n`;
  return {
    operands: { a, method, b },
    setups: [declare("a", a) + declare("b", b)],
    programs: [`SetOfInt c = a.${method}(b);`],
  };
}
