// The editor, fetched when the learner first edits.
import { javascript } from "@codemirror/lang-javascript";
import { EditorView } from "@codemirror/view";
import { Editor } from "../../../source/editor.ts";

/** `onChange` is called at every keystroke, so that closing the tab loses nothing. */
export function openEditor(
  parent: HTMLElement,
  text: string,
  onChange: (text: string) => void,
): Editor {
  const listener = EditorView.updateListener.of(({ docChanged, state }) => {
    if (docChanged) onChange(state.doc.toString());
  });
  const language = [javascript({ typescript: true }), listener];
  return new Editor(parent, { text, label: "Your code", language, onEdit: onChange });
}
