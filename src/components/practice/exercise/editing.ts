// The editor, fetched when the learner first edits.
import type { Language } from "../../../checker/language.ts";
import { Editor, type EditorOptions } from "../../player/code/editor.ts";

const GRAMMARS = {
  java: async () => (await import("@codemirror/lang-java")).java(),
  typescript: async () =>
    (await import("@codemirror/lang-javascript")).javascript({ typescript: true }),
};

export async function openEditor(
  parent: HTMLElement,
  language: Language,
  options: Pick<EditorOptions, "text" | "onType" | "onPause">,
): Promise<Editor> {
  return new Editor(parent, {
    ...options,
    label: "Your code",
    language: await GRAMMARS[language](),
  });
}
