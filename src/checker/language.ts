export type Language = "java" | "typescript";

const COMMENTS_AND_STRINGS = /\/\*[^]*?\*\/|\/\/.*|"(?:\\.|[^"\\\n])*"/g;

/** What each language has often, and the other hardly ever. */
const MARKS: Record<Language, RegExp> = {
  java: /\b(int|boolean|double|void|String|Object)(\[\])? +\w+ *[=;:(,)]|@Override|\bimport +java\.|\bpublic +class\b|\bSystem\.out\b/g,
  typescript:
    /\b(export|const|let|function|undefined)\b|\bconstructor *\(|: *(number|boolean|string|void|unknown)\b|[=!]==|=>/g,
};

/** The language of a whole class or function. A fragment, or a mixture of the two, has none. */
export function recogniseLanguage(source: string): Language | undefined {
  const code = source.replace(COMMENTS_AND_STRINGS, " ");
  if (!/\b(class|export)\b/.test(code)) return undefined;
  const java = code.match(MARKS.java)?.length ?? 0;
  const typescript = code.match(MARKS.typescript)?.length ?? 0;
  if (java > 1 + 3 * typescript) return "java";
  return typescript > 1 + 3 * java ? "typescript" : undefined;
}
