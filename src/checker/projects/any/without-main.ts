import type { SourceFile } from "../../../java/source.ts";

const TOKENS =
  /\/\*[^]*?\*\/|\/\/.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[{}]|\bvoid\s+main\s*\(/g;

/** The file with an empty `main`, and without the imports that only `main` used. Every line keeps its number. */
export function withoutMain(file: SourceFile): SourceFile {
  const blank = (text: string) => text.replace(/[^\n]/g, "");
  let depth: number | undefined;
  let start = 0;
  for (const { 0: token, index } of file.text.matchAll(TOKENS)) {
    if (token.startsWith("void")) depth ??= 0;
    else if (depth === undefined) continue;
    else if (token === "{" && depth++ === 0) start = index + 1;
    else if (token === "}" && --depth === 0) {
      const text =
        file.text.slice(0, start) + blank(file.text.slice(start, index)) + file.text.slice(index);
      const code = text.replace(TOKENS, " ");
      const isUsed = (name: string) => code.split(new RegExp(`\\b${name}\\b`)).length > 2;
      return {
        ...file,
        text: text.replace(/^import [\w.]+\.(\w+);/gm, (line, name: string) =>
          isUsed(name) ? line : "",
        ),
      };
    }
  }
  return file;
}
