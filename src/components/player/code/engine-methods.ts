import { foldMethods, type FoldedMethod } from "./fold.ts";

const sources = import.meta.glob<string>("/src/{engine,solvers}/**/*.ts", {
  query: "?raw",
  import: "default",
  eager: true,
});

export const ENGINE_METHODS = Object.values(sources).flatMap(foldMethods);

export function engineMethod(name: string): FoldedMethod {
  const method = ENGINE_METHODS.find((candidate) => candidate.name === name);
  if (!method) throw new Error(`The engine has no method ${name}.`);
  return method;
}
