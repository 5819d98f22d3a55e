import { find, onAction, onSubmit, prefersStillness } from "../../../browser/dom.ts";
import { Figure, type Connection } from "../../../player/figure.ts";
import { judge } from "../judge.ts";
import type { Place } from "../link.ts";
import type { Drill, Solution } from "../question.ts";
import { stillRun } from "../runs.ts";
import { freshSeed, OPENING_SEED } from "../seed.ts";
import { questionAt } from "../sequence.ts";
import { Card } from "./card.ts";
import { Score } from "./score.ts";
import { connectSeedForm, showSeed } from "./seed-form.ts";

/** Asks, marks, replays, and asks again. */
export function connectPractice(root: HTMLElement, slug: string, drill: Drill): Connection {
  const card = new Card(root);
  const score = new Score(slug);
  // A newcomer keeps the question that the page was built with. A returning reader has seen it.
  const seed = connectSeedForm(score.total.asked > 0 ? freshSeed() : OPENING_SEED);
  let place: Place = { seed, number: 1 };
  let question = questionAt(drill, seed, place.number);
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
    score.add(judge(given, solution).isRight);
    card.showScore(score.toString());
    tell(given, solution, 0);
    if (!prefersStillness()) figure.player.play();
  }

  function tell(given: string, solution: Solution, step: number): void {
    place = { ...place, given };
    // The replay is not read aloud over the feedback, until the reader turns to its controls.
    narration.ariaLive = "off";
    figure.player.run = solution.replay;
    figure.player.seek(step, 0);
    card.tell(given, judge(given, solution), solution);
  }

  function ask(next: Place): void {
    place = next;
    question = questionAt(drill, place.seed, place.number);
    isOpen = true;
    card.ask(question, place.number);
    figure.player.run = stillRun(question);
    figure.player.seek(0, 0);
  }

  /** An answer that came in a link is shown, but not scored. */
  async function goTo({ given, ...linked }: Place, step: number): Promise<void> {
    ask(linked);
    showSeed(linked.seed);
    if (given === undefined) return;
    const answer = question.form.read(given);
    isOpen = false;
    tell(answer, await question.solve(), step);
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
    ask({ seed: place.seed, number: place.number + 1 });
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

  card.ask(question, place.number);
  card.showScore(score.toString());
  figure.start();
  return { figure, loadLinker: async () => (await import("../link.ts")).linker(() => place, goTo) };
}
