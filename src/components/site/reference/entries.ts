import type { Language } from "../../../checker/language.ts";
import type { Kind } from "./kinds.ts";
import type { ClassReference, Method } from "./read-class.ts";

export interface Version extends ClassReference {
  language: Language;
}

/** One method under one anchor, as each language that has it writes it. */
export interface Entry {
  id: string;
  kind: Kind;
  forms: (Method & { language: Language })[];
}

export function entriesOf(versions: Version[]): Entry[] {
  const entries = new Map<string, Entry>();
  for (const { language, methods } of versions) {
    for (const method of methods) {
      const entry = entries.get(method.id) ?? { id: method.id, kind: method.kind, forms: [] };
      entry.forms.push({ ...method, language });
      entries.set(entry.id, entry);
    }
  }
  return [...entries.values()];
}

/** The language of a part of the page that the other language lacks. */
export function onlyIn(forms: { language: Language }[]): Language | undefined {
  return forms.length === 1 ? forms[0]?.language : undefined;
}

/** The attributes that show one of a part's two forms. Search reads the Java alone. */
export function shownIn(language: Language, forms: unknown[]) {
  if (forms.length === 1) return {};
  return { "data-only": language, "data-pagefind-ignore": language === "java" ? undefined : "" };
}
