// The editor, fetched when the learner first edits.
import { javascript } from "@codemirror/lang-javascript";
import { Editor } from "../../player/code/editor.ts";

export function openEditor(
  parent: HTMLElement,
  text: string,
  onType: (text: string) => void,
): Editor {
  const language = javascript({ typescript: true });
  return new Editor(parent, { text, label: "Your code", language, onType });
}
