import { createCssVariablesTheme, createHighlighter, type ThemedToken } from "shiki";

const theme = createCssVariablesTheme({ name: "tokens", variablePrefix: "--astro-code-" });
const highlighter = await createHighlighter({ themes: [theme], langs: ["typescript", "java"] });

/** Each line's tokens, coloured by the same variables as the lessons' code blocks. */
export function highlight(code: string, lang: "typescript" | "java"): ThemedToken[][] {
  return highlighter.codeToTokensBase(code, { lang, theme });
}

/** The grammar reads a method as a method only inside a class. */
export function highlightMethod(lines: string[]): ThemedToken[][] {
  if (lines.some((line) => /^(export )?function/.test(line)))
    return highlight(lines.join("\n"), "typescript");
  return highlight(["class Owner {", ...lines, "}"].join("\n"), "typescript").slice(1, -1);
}
