// Both languages are in the page, and the site's language.css shows one.
import type { Language } from "../../../checker/language.ts";
import { Stored } from "../../browser/storage.ts";
import type { KeptCode } from "./keep-code.ts";

export type Both = Record<Language, KeptCode>;

export function shownLanguage(): Language {
  return "typescript" in document.documentElement.dataset ? "typescript" : "java";
}

export function otherThan(language: Language): Language {
  return language === "java" ? "typescript" : "java";
}

/** For this page only. */
export function showLanguage(language: Language): void {
  document.documentElement.toggleAttribute("data-typescript", language === "typescript");
}

/** The language that the learner last turned to, in one exercise. */
export function chosenLanguage(slug: string): Stored<Language> {
  return new Stored(`language.${slug}`, 1, (value) => (value === "java" ? value : "typescript"));
}

/** The learner's choice for this exercise, or else the language of their saved work, or else the site's. */
export function openingLanguage(slug: string, both: Both): Language {
  const saved = [both.typescript, both.java].find(({ code }) => code.text !== code.starter);
  return chosenLanguage(slug).read() ?? saved?.code.language ?? shownLanguage();
}
