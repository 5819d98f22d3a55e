import type { Language } from "../../../checker/language.ts";

/** TypeScript's has no suffix, as it had none before there was a choice. */
export function draftName(slug: string, language: Language): string {
  return language === "java" ? `code.${slug}.java` : `code.${slug}`;
}
