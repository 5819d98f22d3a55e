import { count } from "../../../engine/wording.ts";
import { create, find, unlessRepeated } from "../../browser/dom.ts";
import type { Draft } from "../../browser/saving/draft.ts";
import type { Version } from "../../browser/saving/saved.ts";

/** A few words by which the reader will know a version. It throws if the text cannot be read. */
export type Describe = (text: string) => string;

export interface OfferHandlers {
  loadDescriber(): Describe | Promise<Describe>;
  switchTo(version: Version): void;
}

const WHEN = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });

/** The list of versions that were displaced: the newest in full view, and the rest folded. */
export class Offers {
  private readonly list: HTMLElement;
  private readonly draft: Draft;
  private readonly handlers: OfferHandlers;
  private readonly describe: Describe;
  private discarded: Version | undefined;
  /** The texts on offer. Typing saves often, and must not rebuild the list each time. */
  private listed: string[] = [];

  constructor(panel: HTMLElement, draft: Draft, handlers: OfferHandlers, describe: Describe) {
    this.list = find(panel, ".offers", HTMLElement);
    this.draft = draft;
    this.handlers = handlers;
    this.describe = describe;
  }

  update(): void {
    const { others, newest } = this.draft;
    const isNewer = others[0] !== undefined && others[0].text === newest?.text;
    const listed = [`${isNewer}`, this.discarded?.text ?? "", ...others.map(({ text }) => text)];
    if (listed.length === this.listed.length && listed.every((it, i) => it === this.listed[i]))
      return;
    this.listed = listed;

    const [first, ...rest] = others.map((version, index) =>
      this.offer(version, index === 0 && isNewer),
    );
    const older = create("details", { open: this.list.querySelector("details[open]") !== null }, [
      create("summary", {}, [count(rest.length, "older version")]),
      create("div", {}, rest),
    ]);
    this.show([this.offerUndo(), first, rest.length > 0 && older]);
  }

  private offer(version: Version, isNewer: boolean): HTMLElement {
    const { savedAt, text } = version;
    const when = Number.isFinite(savedAt) && create("time", {}, [WHEN.format(savedAt)]);
    const discard = this.button("Discard it", () => {
      this.discarded = version;
      this.draft.discard(version);
    });
    let description: string;
    try {
      description = this.describe(text);
    } catch {
      return row(["Some saved work is kept, but this page cannot read it. ", when], [discard]);
    }
    const lead = create("strong", {}, [isNewer ? "Newer work from another tab: " : "Also kept: "]);
    const open = this.button("Switch to it", () => this.handlers.switchTo(version));
    return row([lead, `${description}. `, when], [open, discard]);
  }

  private offerUndo(): HTMLElement | undefined {
    const { discarded } = this;
    if (!discarded) return undefined;
    const undo = this.button("Bring it back", () => {
      this.discarded = undefined;
      this.draft.restore(discarded);
    });
    return row(["One version was discarded."], [undo]);
  }

  private button(label: string, act: () => void): HTMLElement {
    return create("button", { type: "button", onclick: unlessRepeated(act) }, [label]);
  }

  /** Whatever the reader is using keeps its focus, and its place on the screen. */
  private show(rows: (HTMLElement | false | undefined)[]): void {
    if (this.list.contains(document.activeElement)) this.list.focus({ preventScroll: true });
    const inUse = this.list.closest("setpiece-figure")?.querySelector(":focus");
    const topOf = () => inUse?.getBoundingClientRect().top ?? 0;
    const before = topOf();
    this.list.replaceChildren(...rows.filter((each) => each instanceof HTMLElement));
    scrollBy({ top: topOf() - before, behavior: "instant" });
  }
}

function row(words: (Node | string | false)[], buttons: HTMLElement[]): HTMLElement {
  return create("p", {}, [create("span", {}, words), create("span", {}, buttons)]);
}
