import { find, onAction } from "../../browser/dom.ts";
import type { Editor } from "../../player/code/editor.ts";
import { lightNumbered } from "../../player/code/light-line.ts";
import type { Messages } from "../../player/messages.ts";

/** The starter's listing, which becomes an editor at first use. */
export class CodePanel {
  readonly starter: string;
  private code: string;
  private readonly panel: HTMLElement;
  private readonly listing: HTMLElement;
  private readonly messages: Messages;
  private readonly listeners: ((isTyped: boolean) => void)[] = [];
  private editor: Editor | undefined;

  constructor(panel: HTMLElement, messages: Messages) {
    this.panel = panel;
    this.listing = find(panel, ".listing", HTMLElement);
    this.messages = messages;
    this.code = this.starter = panel.dataset.starter ?? "";

    onAction(panel, "edit", () =>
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

  onChange(listener: (isTyped: boolean) => void): void {
    this.listeners.push(listener);
  }

  /** Puts the cursor on a line. */
  edit(line: number): void {
    void this.open().then(() => this.editor?.focus(line));
  }

  /** Lights the line at which the code stopped, or none. */
  light(line: number | undefined): void {
    const { editor, listing } = this;
    if (editor) editor.light(line);
    else lightNumbered(listing, line);
  }

  private change(text: string, isTyped: boolean): void {
    this.code = text;
    for (const listener of this.listeners) listener(isTyped);
  }

  private async open(): Promise<void> {
    const editing = await this.messages.fetch(import("./editing.ts"));
    const parent = find(this.panel, ".editor", HTMLElement);
    this.editor ??= editing?.openEditor(parent, this.code, (text) => this.change(text, true));
    this.panel.toggleAttribute("data-editing", this.editor !== undefined);
  }
}
