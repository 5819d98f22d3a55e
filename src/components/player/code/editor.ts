import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  syntaxHighlighting,
} from "@codemirror/language";
import { setDiagnostics, type Diagnostic } from "@codemirror/lint";
import { EditorState, StateEffect, StateField, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const PAUSE_MS = 700;

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.standard(tags.typeName)], color: "var(--astro-code-token-keyword)" },
  { tag: tags.function(tags.variableName), color: "var(--astro-code-token-function)" },
  { tag: tags.string, color: "var(--astro-code-token-string)" },
  { tag: tags.comment, color: "var(--astro-code-token-comment)" },
]);

const lightAt = StateEffect.define<number | undefined>();
const litLine = StateField.define({
  create: () => Decoration.none,
  update(lit, { effects, docChanged }) {
    const effect = effects.find((each): each is StateEffect<number | undefined> =>
      each.is(lightAt),
    );
    if (!effect) return docChanged ? Decoration.none : lit;
    return Decoration.set(
      effect.value === undefined ? [] : Decoration.line({ class: "lit" }).range(effect.value),
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

export interface EditorOptions {
  text: string;
  label: string;
  language: Extension;
  /** Called at each change that the reader makes, so that closing the tab loses nothing. */
  onType(text: string): void;
  /** Called when the reader pauses after a change, or leaves the editor. */
  onPause?(text: string): void;
}

/** The site's one code editor. Tab is left to the page, so that the keyboard is never trapped. */
export class Editor {
  private readonly view: EditorView;
  private readonly options: EditorOptions;
  private pause: ReturnType<typeof setTimeout> | undefined;

  constructor(parent: HTMLElement, options: EditorOptions) {
    this.options = options;
    this.view = new EditorView({ parent, state: this.stateWith(options.text) });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** The editor's own undo starts afresh, or it would turn one saved version into another. */
  set text(text: string) {
    if (text === this.text) return;
    clearTimeout(this.pause);
    this.pause = undefined;
    this.view.setState(this.stateWith(text));
  }

  /** Puts the cursor at the end of a line. */
  focus(line = Infinity): void {
    const { doc } = this.view.state;
    this.view.dispatch({ selection: { anchor: doc.line(Math.min(line, doc.lines)).to } });
    this.view.focus();
  }

  flag(diagnostics: readonly Diagnostic[]): void {
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  light(line: number | undefined): void {
    const { doc } = this.view.state;
    const start = line === undefined || line > doc.lines ? undefined : doc.line(line).from;
    this.view.dispatch({ effects: lightAt.of(start) });
    if (start === undefined || this.view.hasFocus) return;
    const { scrollDOM } = this.view;
    scrollDOM.scrollTop = this.view.lineBlockAt(start).top - scrollDOM.clientHeight / 2;
  }

  private stateWith(doc: string): EditorState {
    const { language, label } = this.options;
    return EditorState.create({
      doc,
      extensions: [
        language,
        syntaxHighlighting(colours),
        [lineNumbers(), history(), indentOnInput(), bracketMatching(), litLine],
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        EditorView.domEventHandlers({ blur: () => this.reportLeaving() }),
        EditorView.updateListener.of(({ docChanged }) => {
          if (docChanged) this.reportTyping();
        }),
      ],
    });
  }

  private reportTyping(): void {
    clearTimeout(this.pause);
    this.pause = setTimeout(() => this.reportPause(), PAUSE_MS);
    this.options.onType(this.text);
    // CodeMirror handles pasting and deleting itself, so the browser sends no event for them.
    this.view.dom.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** A report can move the page's buttons, so during a click it waits until the click has landed. */
  private reportLeaving(): void {
    if (!document.querySelector(":active")) this.reportPause();
    else addEventListener("click", () => this.reportPause(), { capture: true, once: true });
  }

  private reportPause(): void {
    if (this.pause === undefined) return;
    clearTimeout(this.pause);
    this.pause = undefined;
    this.options.onPause?.(this.text);
  }
}
