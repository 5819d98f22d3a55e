import type { Language } from "../../../checker/language.ts";
import { find, onAction } from "../../browser/dom.ts";
import type { Editor } from "../../player/code/editor.ts";
import { lightNumbered } from "../../player/code/light-line.ts";
import type { Messages } from "../../player/messages.ts";

type Listener = (isTyped: boolean, before: string) => void;

/** One language's starter as a listing, which becomes an editor at first use. */
export class CodePanel {
  readonly language: Language;
  readonly element: HTMLElement;
  readonly starter: string;
  /** Called when the learner pauses in their typing. */
  onPause: () => void = () => undefined;
  private code: string;
  private readonly listing: HTMLElement;
  private readonly messages: Messages;
  private readonly listeners: Listener[] = [];
  private opening: Promise<Editor | undefined> | undefined;
  private editor: Editor | undefined;

  constructor(root: HTMLElement, language: Language, messages: Messages) {
    this.language = language;
    this.element = find(root, `.program[data-only=${language}]`, HTMLElement);
    this.listing = find(this.element, ".listing", HTMLElement);
    this.messages = messages;
    this.code = this.starter = this.element.dataset.starter ?? "";

    onAction(this.element, "edit", () =>
      this.edit(this.code.split("\n").findIndex((line) => line.includes("TODO")) + 1 || 1),
    );
    this.listing.addEventListener("click", ({ target }) => {
      const line = (target as Element).closest<HTMLElement>("[data-line]")?.dataset.line;
      // A selection is being copied.
      if (getSelection()?.isCollapsed) this.edit(Number(line ?? Infinity));
    });
  }

  get text(): string {
    return this.code;
  }

  set text(text: string) {
    if (this.editor) this.editor.text = text;
    else if (text !== this.starter) void this.open();
    this.change(text, false);
  }

  /** Changes the text as if the learner had typed it. */
  retype(text: string): void {
    if (this.editor) this.editor.text = text;
    this.change(text, true);
  }

  onChange(listener: Listener): void {
    this.listeners.push(listener);
  }

  /** Puts the cursor on a line. */
  edit(line: number): void {
    void this.open().then((editor) => editor?.focus(line));
  }

  /** Lights the line at which the code stopped, or none. */
  light(line: number | undefined): void {
    if (this.opening) void this.opening.then((editor) => editor?.light(line));
    else lightNumbered(this.listing, line);
  }

  /** Undefined if the editor does not load. */
  open(): Promise<Editor | undefined> {
    return (this.opening ??= this.messages.fetch(this.loadEditor()));
  }

  private change(text: string, isTyped: boolean): void {
    const before = this.code;
    this.code = text;
    for (const listener of this.listeners) listener(isTyped, before);
  }

  private async loadEditor(): Promise<Editor> {
    const { openEditor } = await import("./editing.ts");
    this.editor = await openEditor(find(this.element, ".editor", HTMLElement), this.language, {
      text: this.code,
      onType: (text) => this.change(text, true),
      onPause: () => this.onPause(),
    });
    // It may have changed while the editor loaded.
    this.editor.text = this.code;
    this.element.toggleAttribute("data-editing", true);
    return this.editor;
  }
}
