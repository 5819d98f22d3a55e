import { find, onAction, setAvailable } from "../../../browser/dom.ts";
import type { Figure } from "../../../player/figure.ts";
import type { Editor } from "../../../source/editor.ts";
import { lightOnly } from "../../../source/light-line.ts";
import type { Comparison } from "../report.ts";
import type { Draft } from "./draft.ts";

export interface CodePanel {
  /** Lights the line at which the code stopped, or none. */
  light(line: number | undefined): void;
  /** Puts the cursor on a line. */
  edit(line: number): void;
}

/** The starter's listing, which becomes an editor at first use, and the notices under it. */
export function connectEditor(
  figure: Figure<Comparison>,
  panel: HTMLElement,
  draft: Draft,
): CodePanel {
  const listing = find(panel, ".listing", HTMLElement);
  const offer = find(panel, ".offer", HTMLElement);
  const swap = find(offer, "[data-action=swap]", HTMLElement);
  let editor: Editor | undefined;
  let setAside: string | undefined;

  function showNotices(): void {
    const [other] = draft.others;
    const isReset = other === setAside;
    offer.hidden = other === undefined;
    find(offer, "span", HTMLElement).textContent = isReset
      ? "Your code has been set aside."
      : "Another version of your code is kept.";
    swap.textContent = isReset && draft.isStarter ? "Undo the reset" : "Switch to it";
    find(panel, ".unsaved", HTMLElement).hidden = draft.isSaved;
    setAvailable(panel, "reset", !draft.isStarter);
  }

  async function open(): Promise<Editor | undefined> {
    const editing = await figure.fetch(import("./editing.ts"));
    editor ??= editing?.openEditor(find(panel, ".editor", HTMLElement), draft.code, (text) => {
      draft.edit(text);
      showNotices();
    });
    panel.toggleAttribute("data-editing", editor !== undefined);
    return editor;
  }

  function showDraft(): void {
    showNotices();
    if (editor) editor.text = draft.code;
    else if (!draft.isStarter) void open();
  }

  const edit = (line: number) => void open().then((opened) => opened?.focus(line));
  onAction(panel, "edit", () =>
    edit(draft.code.split("\n").findIndex((line) => line.includes("TODO")) + 1 || 1),
  );
  listing.addEventListener("click", ({ target }) => {
    const line = (target as Element).closest<HTMLElement>("[data-line]")?.dataset.line;
    // A selection is being copied.
    if (getSelection()?.isCollapsed) edit(Number(line ?? Infinity));
  });
  onAction(panel, "reset", () => {
    setAside = draft.code;
    draft.reset();
    showDraft();
  });
  for (const [action, method] of [
    ["swap", "swap"],
    ["discard", "discardOther"],
  ] as const) {
    onAction(offer, action, () => {
      draft[method]();
      showDraft();
      // The button that had the focus may have gone.
      if (offer.hidden) find(panel, "[data-action=check]", HTMLElement).focus();
    });
  }
  addEventListener("storage", showNotices);
  showDraft();

  return {
    edit,
    light(line) {
      if (editor) editor.light(line);
      else
        lightOnly(listing, [
          ...listing.querySelectorAll<HTMLElement>(`[data-line="${line ?? ""}"]`),
        ]);
    },
  };
}
