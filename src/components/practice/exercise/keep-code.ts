import type { Comparison } from "../../../checker/report.ts";
import { onAction, setAvailable } from "../../browser/dom.ts";
import { Draft } from "../../browser/saving/draft.ts";
import type { Version } from "../../browser/saving/saved.ts";
import type { Figure } from "../../player/figure.ts";
import { describeCode } from "../../player/saving/describe-code.ts";
import { connectSavedWork } from "../../player/saving/saved-work.ts";
import type { CodePanel } from "./code-panel.ts";

/** Opens an exercise on the learner's saved code, and from then on saves each change to it. */
export function keepCode(figure: Figure<Comparison>, slug: string, code: CodePanel): Draft {
  const { root, scenarios } = figure;
  const draft = new Draft(`code.${slug}`);
  const current = (): Version =>
    code.text === code.starter ? { text: code.text, isSample: true } : { text: code.text };

  function switchTo({ text }: Version): void {
    code.text = text;
    draft.replace(current());
  }

  // A link's code is not saved, so a reset would lose it.
  const offerReset = () =>
    setAvailable(root, "reset", code.text !== code.starter && !scenarios.isVisiting);
  onAction(root, "reset", () => switchTo({ text: code.starter }));
  scenarios.onShow(offerReset);
  code.onChange((isTyped) => {
    if (isTyped && !scenarios.isVisiting) draft.edit(current());
    offerReset();
  });
  scenarios.onOwnChange((_, isKeptFromLink) => {
    if (isKeptFromLink) draft.replace(current());
  });

  if (draft.newest) switchTo(draft.newest);
  connectSavedWork(figure, draft, {
    switchTo,
    loadDescriber: () => (text) => describeCode(text, code.starter),
  });
  return draft;
}
