import { countColumn } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/** In columns. The second keeps a deeply nested line from being squeezed out of a phone. */
const HANG = { beyondIndent: 4, most: 16 };
const LONG_WORD = 24;

/** A line that wraps hangs under its own indentation, as it does in a listing. */
export const hangingIndent = EditorView.decorations.of(({ state, viewport }) => {
  const { doc, tabSize } = state;
  const decorations = [];
  for (let at = viewport.from; at <= viewport.to; at = doc.lineAt(at).to + 1) {
    const { from, text } = doc.lineAt(at);
    const indent = countColumn(text, tabSize, Math.max(0, text.search(/\S/)));
    const hang = Math.min(indent + HANG.beyondIndent, HANG.most);
    // A long first word would be moved down whole, and leave the line's first row empty.
    const breaks = text.trimStart().search(/\s|$/) > LONG_WORD ? "break-all" : "inherit";
    const style = `padding-left: calc(6px + ${hang}ch); text-indent: -${hang}ch; word-break: ${breaks}`;
    decorations.push(Decoration.line({ attributes: { style } }).range(from));
  }
  return Decoration.set(decorations);
});
