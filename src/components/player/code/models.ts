import { foldJavaMethods } from "./fold-java.ts";
import type { FoldedMethod } from "./fold.ts";
import { parseClasses, type JavaClass } from "./java-class.ts";

const sources = import.meta.glob<string>("/src/engine/java/*.java", {
  query: "?raw",
  import: "default",
  eager: true,
});

const MODELS = Object.entries(sources).flatMap(([path, text]) => parseClasses({ path, text }));

export const MODEL_METHODS = MODELS.flatMap(foldJavaMethods);

export function modelClass(name: string): JavaClass {
  const model = MODELS.find(({ declaration }) => declaration.name.text === name);
  if (!model) throw new Error(`There is no Java class ${name} in src/engine/java.`);
  return model;
}

export function modelMethod(name: string): FoldedMethod {
  const method = MODEL_METHODS.find((candidate) => candidate.name === name);
  if (!method) throw new Error(`There is no Java method ${name} in src/engine/java.`);
  return method;
}
