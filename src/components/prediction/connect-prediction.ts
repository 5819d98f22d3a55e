import { target, type Mark } from "../drawing/marks.ts";
import { find, onAction } from "../browser/dom.ts";
import type { Figure } from "../player/figure.ts";
import type { View } from "../player/run.ts";
import { predictionRecord } from "../progress/records.ts";
import type { Question } from "./question.ts";

/** Stops a figure at its question, takes the answer, and then plays the truth. */
export function connectPrediction<Scenario, V extends View>(
  figure: Figure<Scenario, V>,
  panel: HTMLElement,
): void {
  const { at, until, answer, marks } = JSON.parse(panel.dataset.question ?? "") as Question;
  const { player } = figure;
  const choiceOf = new Map(Object.entries(marks).map(([choice, key]) => [key, choice]));
  const isOriginal = () => figure.scenario === figure.opening.scenario;
  const isAsking = () => isOriginal() && player.at === at;
  let isAnswered = false;
  let isRevealing = false;

  function rewind(): void {
    if (isOriginal()) player.seek(at, 0);
    else figure.open(figure.opening.scenario, at);
  }

  function show(shown: HTMLElement | undefined, choice?: string): void {
    for (const line of panel.querySelectorAll(".replies > p"))
      line.classList.toggle("shown", line === shown);
    for (const button of panel.querySelectorAll<HTMLButtonElement>("[data-action=answer]")) {
      button.ariaPressed = String(button.value === choice);
    }
  }

  function respond(choice: string): void {
    const replies = [...panel.querySelectorAll<HTMLElement>("[data-reply]")];
    const reply = replies.find(({ dataset }) => dataset.reply === choice) ?? replies.at(-1);
    show(reply, choice);
    find(panel, "[role=status]", HTMLElement).textContent = reply?.textContent ?? "";

    const record = predictionRecord(figure.name);
    if (record.read() === undefined) record.write(choice === answer);
    rewind();
    isAnswered = isRevealing = true;
    player.play();
  }

  function offer(mark: Mark): Mark {
    const choice = choiceOf.get(mark.key ?? "");
    if (choice === undefined) return { ...mark, children: mark.children?.map(offer) };
    const className = `${mark.attributes.class ?? ""} choice`;
    return {
      ...mark,
      attributes: { ...mark.attributes, ...target(choice, `Answer ${choice}`), class: className },
    };
  }

  onAction(panel, "answer", (button) => respond(button.getAttribute("value") ?? ""));
  onAction(panel, "ask", rewind);
  if (choiceOf.size > 0) {
    figure.decorate((scene) => (isAsking() ? { ...scene, marks: scene.marks.map(offer) } : scene));
    figure.onChoose((choice) => {
      respond(choice);
      // The part that was chosen is no longer a button, so focus would be lost.
      find(figure.root, ".stage", HTMLElement).focus({ preventScroll: true });
    });
  }

  // A reply is about the lesson's own example, and may be false of the reader's.
  figure.onChange(() => {
    if (!isOriginal()) show(find(panel, ".invitation", HTMLElement));
  });
  player.stopsAt = (position) =>
    isOriginal() && (isRevealing ? position === until : !isAnswered && position === at);
  player.onMove(({ playing }) => {
    isRevealing &&= playing;
    figure.root.toggleAttribute("data-asking", choiceOf.size > 0 && isAsking());
    find(panel, "[data-action=ask]", HTMLElement).hidden = choiceOf.size === 0 || isAsking();
  });
}
