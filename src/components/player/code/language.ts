import type { Language } from "../../../checker/language.ts";

export const LANGUAGE_NAMES: Record<Language, string> = { java: "Java", typescript: "TypeScript" };

/** Holds "java" or "typescript", as JSON. The suffix is the version of that form. */
const LANGUAGE_KEY = "setpiece.listings.language.v1";

/** Dispatched on the document once the other language is on show. */
export const LANGUAGE_CHANGE = "listings";

/** Both languages are in the page, and language.css shows one. */
export function toggleLanguage(): void {
  const isTypeScript = document.documentElement.toggleAttribute("data-typescript");
  document.dispatchEvent(new Event(LANGUAGE_CHANGE));
  try {
    localStorage.setItem(LANGUAGE_KEY, isTypeScript ? '"typescript"' : '"java"');
  } catch {
    // With storage blocked, the choice lasts for this page.
  }
}

/** Runs in the head, before the first paint, so that the other language never flashes. */
export const RESTORE_LANGUAGE = `try{if(localStorage.getItem("${LANGUAGE_KEY}")=='"typescript"')document.documentElement.dataset.typescript=""}catch{}`;
