import { find, onAction, onSubmit, prefersStillness } from "../../../player/dom.ts";
import { Figure } from "../../../player/figure.ts";
import { judge } from "../judge.ts";
import type { Drill } from "../question.ts";
import { stillRun } from "../runs.ts";
import { freshSeed, OPENING_SEED } from "../seed.ts";
import { questionAt } from "../sequence.ts";
import { Card } from "./card.ts";
import { Score } from "./score.ts";
import { connectSeedForm } from "./seed-form.ts";

/** Asks, marks, replays, and asks again. */
export function connectPractice(root: HTMLElement, slug: string, drill: Drill): void {
  const card = new Card(root);
  const score = new Score(slug);
  // A newcomer keeps the question that the page was built with. A returning reader has seen it.
  const seed = connectSeedForm(score.total.asked > 0 ? freshSeed() : OPENING_SEED);
  let number = 1;
  let question = questionAt(drill, seed, number);
  /** Closed from the moment an answer is taken, so that a second press cannot score twice. */
  let isOpen = true;

  const figure = new Figure(root, () => stillRun(question));
  const narration = find(root, ".sentence", HTMLElement);

  async function mark(given: string): Promise<void> {
    isOpen = false;
    const solution = await Promise.resolve(question.solve()).catch(() => undefined);
    if (!solution) {
      isOpen = true;
      card.complain(
        "The marker did not load, so that was not counted. Check the connection, then reload.",
      );
      return;
    }
    const verdict = judge(given, solution);
    score.add(verdict.isRight);
    card.showScore(score.toString());
    // The replay is not read aloud over the feedback, until the reader turns to its controls.
    narration.ariaLive = "off";
    figure.player.run = solution.replay;
    figure.player.seek(0, 0);
    card.tell(given, verdict, solution);
    if (!prefersStillness()) figure.player.play();
  }

  onSubmit(card.form, (choice) => {
    if (!isOpen) return;
    try {
      void mark(question.form.read(choice || card.field.value));
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      card.complain(`${error.message} That was not counted.`);
    }
  });
  onAction(root, "next-question", () => {
    question = questionAt(drill, seed, ++number);
    isOpen = true;
    card.ask(question, number);
    figure.player.run = stillRun(question);
    figure.player.seek(0, 0);
    card.invite();
  });
  find(root, ".controls", HTMLElement).addEventListener(
    "focusin",
    () => (narration.ariaLive = "polite"),
  );
  // The focus passes between the answer and Next question, so a held Enter would race through both.
  root.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && !(event.target as Element).closest(".controls"))
      event.preventDefault();
  });
  addEventListener("storage", () => card.showScore(score.toString()));
  figure.player.onMove(({ view }) => card.lightLine(view.programLine));

  card.ask(question, number);
  card.showScore(score.toString());
  figure.start();
}
