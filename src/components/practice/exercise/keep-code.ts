import type { Comparison } from "../../../checker/report.ts";
import { onAction, setAvailable } from "../../browser/dom.ts";
import { Draft } from "../../browser/saving/draft.ts";
import type { Version } from "../../browser/saving/saved.ts";
import type { Figure } from "../../player/figure.ts";
import { connectSavedWork } from "../../player/saving/saved-work.ts";
import type { CodePanel } from "./code-panel.ts";
import { draftName } from "./draft-name.ts";

/** The learner's code in one language. */
export interface KeptCode {
  code: CodePanel;
  draft: Draft;
  /** Turns to other code, and keeps what it displaces. */
  switchTo(version: Version): void;
}

/** Opens a panel on the learner's saved code, and from then on saves each change to it. */
export function keepCode(figure: Figure<Comparison>, slug: string, code: CodePanel): KeptCode {
  const { scenarios, messages } = figure;
  const draft = new Draft(draftName(slug, code.language));
  const current = (): Version =>
    code.text === code.starter ? { text: code.text, isSample: true } : { text: code.text };

  function switchTo({ text }: Version): void {
    code.text = text;
    draft.replace(current());
  }

  // A link's code is not saved, so a reset would lose it.
  const offerReset = () =>
    setAvailable(code.element, "reset", code.text !== code.starter && !scenarios.isVisiting);
  onAction(code.element, "reset", () => switchTo({ text: code.starter }));
  scenarios.onShow(offerReset);
  code.onChange((isTyped) => {
    if (isTyped && !scenarios.isVisiting) draft.edit(current());
    offerReset();
  });
  scenarios.onOwnChange((_, isKeptFromLink) => {
    if (isKeptFromLink && (draft.newest ?? code.text !== code.starter)) draft.replace(current());
  });

  if (draft.newest) switchTo(draft.newest);
  connectSavedWork({ root: code.element, messages }, draft, {
    switchTo,
    async loadDescriber() {
      const { describeCode } = await import("../../player/saving/describe-code.ts");
      return (text) => describeCode(text, code.starter);
    },
  });
  return { code, draft, switchTo };
}
