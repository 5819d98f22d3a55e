import { createCssVariablesTheme, createHighlighter, type ThemedToken } from "shiki";
import type { Language } from "../../../checker/language.ts";
import type { FoldedMethod } from "./fold.ts";

const theme = createCssVariablesTheme({ name: "tokens", variablePrefix: "--astro-code-" });
const PLAIN = /foreground|constant|parameter|punctuation/;
const highlighter = await createHighlighter({ themes: [theme], langs: ["typescript", "java"] });

/** Each line's tokens, coloured by the same variables as the lessons' code blocks. */
export function highlight(code: string, lang: Language): ThemedToken[][] {
  return highlighter.codeToTokensBase(code, { lang, theme }).map(joinAlike);
}

/** Neighbours of one colour become one token, which halves the elements in a listing. */
function joinAlike(tokens: ThemedToken[]): ThemedToken[] {
  const joined: ThemedToken[] = [];
  for (const token of tokens) {
    const color = PLAIN.test(token.color ?? "") ? undefined : token.color;
    const last = joined.at(-1);
    if (last && (last.color === color || token.content.trim() === ""))
      last.content += token.content;
    else joined.push({ ...token, color });
  }
  return joined;
}

/** The grammar reads a method as a method only inside a class. */
export function highlightMethod(method: FoldedMethod, lang: Language): ThemedToken[][] {
  const lines = method.lines.map(({ text }) => text);
  if (lines.some((line) => /^(export )?function/.test(line)))
    return highlight(lines.join("\n"), lang);
  return highlight(["class Owner {", ...lines, "}"].join("\n"), lang).slice(1, -1);
}
