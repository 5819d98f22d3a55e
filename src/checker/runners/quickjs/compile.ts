import { transform } from "sucrase";

/** TypeScript as a function of `exports` and `require`, with every line where it was. */
export function compile(source: string): string {
  const { code } = transform(source, {
    transforms: ["typescript", "imports"],
    disableESTransforms: true,
  });
  return `(function (exports, require) {${code}\n})`;
}
