import { find } from "../../browser/dom.ts";
import type { Draft } from "../../browser/saving/draft.ts";
import { onStorageChange } from "../../browser/storage.ts";
import type { Messages } from "../messages.ts";
import type { OfferHandlers } from "./offers.ts";

/** Keeps a figure's notices about saving true, and saves once more as the page closes. */
export function connectSavedWork(
  { root, messages }: { root: HTMLElement; messages: Pick<Messages, "fetch"> },
  draft: Draft,
  handlers: OfferHandlers,
): void {
  const panel = find(root, ".saved-work", HTMLElement);
  let offers: Promise<{ update(): void } | undefined> | undefined;

  draft.onSave = () => {
    find(panel, ".unsaved", HTMLElement).hidden = draft.isSaved;
    // Most visits have nothing to offer, and so do not load the code for it.
    if (!offers && draft.others.length === 0) return;
    offers ??= messages.fetch(
      import("./offers.ts").then(
        async ({ Offers }) => new Offers(panel, draft, handlers, await handlers.loadDescriber()),
      ),
    );
    void offers.then((loaded) => loaded?.update());
  };

  // Another tab may have made room, or have work to offer.
  onStorageChange(() => draft.flush());
  addEventListener("pagehide", () => draft.flush());
  draft.flush();
}
