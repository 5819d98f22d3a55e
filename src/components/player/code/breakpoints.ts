// Breakpoints in the editor's gutter. Each stays with its line as the text changes around it.
import { RangeSet, StateEffect, StateField } from "@codemirror/state";
import type { EditorState, Extension } from "@codemirror/state";
import { EditorView, gutterLineClass, GutterMarker, keymap, lineNumbers } from "@codemirror/view";

const dot = new (class extends GutterMarker {
  override elementClass = "breakpoint";
})();

const setLines = StateEffect.define<number[]>();

/** Each is kept at the start of its line's code, so that it moves down with that code. */
const places = StateField.define<number[]>({
  create: () => [],
  update(before, { effects, changes, newDoc }) {
    const effect = effects.find((each): each is StateEffect<number[]> => each.is(setLines));
    if (!effect) return changes.empty ? before : before.map((at) => changes.mapPos(at, 1));
    return effect.value
      .filter((line) => line <= newDoc.lines)
      .map((line) => newDoc.line(line))
      .map(({ from, text }) => from + Math.max(0, text.search(/\S/)));
  },
});

function linesIn(state: EditorState): number[] {
  const lines = state.field(places).map((at) => state.doc.lineAt(at).number);
  return [...new Set(lines)].sort((a, b) => a - b);
}

export function markBreakpoints(view: EditorView, lines: number[]): void {
  view.dispatch({ effects: setLines.of(lines) });
}

export function toggleBreakpoint(view: EditorView, line?: number): true {
  const { state } = view;
  const chosen = line ?? state.doc.lineAt(state.selection.main.head).number;
  const lines = linesIn(state);
  const others = lines.filter((each) => each !== chosen);
  const isCleared = others.length < lines.length;
  view.dispatch({
    effects: [
      setLines.of(isCleared ? others : [...lines, chosen]),
      EditorView.announce.of(`Breakpoint ${isCleared ? "cleared" : "set"} on line ${chosen}.`),
    ],
  });
  return true;
}

/** Line numbers that set and clear a breakpoint when pressed, as F9 does on the cursor's line. */
export function breakpointGutter(onChange: (lines: number[]) => void): Extension {
  return [
    places,
    lineNumbers({
      domEventHandlers: {
        click: (view, { from }) => toggleBreakpoint(view, view.state.doc.lineAt(from).number),
      },
    }),
    gutterLineClass.compute([places, "doc"], (state) =>
      RangeSet.of(linesIn(state).map((line) => dot.range(state.doc.line(line).from))),
    ),
    keymap.of([{ key: "F9", run: (view) => toggleBreakpoint(view) }]),
    EditorView.updateListener.of(({ state, startState }) => {
      if (linesIn(state).join() !== linesIn(startState).join()) onChange(linesIn(state));
    }),
  ];
}
