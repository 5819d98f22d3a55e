import { find, onSubmit, prefersStillness, unlessRepeated } from "../../../browser/dom.ts";
import type { Connection } from "../../../player/connection.ts";
import { Figure } from "../../../player/figure.ts";
import type { DrillRecord } from "../../progress/drill-record.ts";
import { judge } from "../judge.ts";
import type { Place } from "../link.ts";
import type { Drill, ReplayView, Solution } from "../question.ts";
import { stillRun } from "../runs.ts";
import { freshSeed, isSeed, OPENING_SEED } from "../seed.ts";
import { questionAt } from "../sequence.ts";
import { Card } from "./card.ts";
import { keepScore } from "./keep-score.ts";
import { Score } from "./score.ts";
import { connectSeedForm, showSeed } from "./seed-form.ts";

/** A newcomer keeps the question that the page was built with. Anyone with a score has seen it. */
function seedToResume({ asked, seeds }: DrillRecord): string {
  const last = seeds?.at(-1)?.[0];
  if (last !== undefined && isSeed(last)) return last;
  return asked > 0 ? freshSeed() : OPENING_SEED;
}

/** Asks, marks, replays, and asks again. */
export function connectPractice(root: HTMLElement, slug: string, drill: Drill): Connection {
  const card = new Card(root);
  const score = new Score(slug);
  const seed = connectSeedForm(seedToResume(score.record));
  const nextUnanswered = (of: string) => ({ seed: of, number: score.marksFor(of).length + 1 });
  let place: Place = nextUnanswered(seed);
  let question = questionAt(drill, seed, place.number);
  /** Closed from the moment an answer is taken, so that a second press cannot score twice. */
  let isOpen = true;

  const figure = new Figure<null, ReplayView>(root, () => stillRun(question));
  const showScore = () => card.showScore(score.describe(place.seed));
  const narration = find(root, ".sentence", HTMLElement);

  async function mark(given: string): Promise<void> {
    const asked = place;
    isOpen = false;
    const solution = await Promise.resolve(question.solve()).catch(() => undefined);
    if (asked !== place) return;
    if (!solution) {
      isOpen = true;
      card.complain(
        "The marker did not load, so that was not counted. Check the connection, then reload.",
      );
      return;
    }
    tell(given, solution, 0);
    if (figure.scenarios.isVisiting) card.explainUnscored("Answers under a link are not scored.");
    else if (!score.add(place, judge(given, solution).isRight))
      card.explainUnscored(
        "You have answered this question before, so your score stays as it was.",
      );
    showScore();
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
    card.offerFirstQuestion(false);
    showScore();
    figure.player.run = stillRun(question);
    figure.player.seek(0, 0);
  }

  /** An answer that came in a link is shown, but not scored. */
  async function goTo({ given, ...linked }: Place, step: number): Promise<void> {
    figure.scenarios.visit(null, 0);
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
  for (const [action, numberOf] of [
    ["next-question", () => place.number + 1],
    ["first-question", () => 1],
  ] as const) {
    find(root, `[data-action=${action}]`, HTMLElement).onclick = unlessRepeated(() => {
      ask({ seed: place.seed, number: numberOf() });
      card.invite();
    });
  }
  find(root, ".controls", HTMLElement).addEventListener(
    "focusin",
    () => (narration.ariaLive = "polite"),
  );
  // The focus passes between the answer and Next question, so a held Enter would race through both.
  root.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && !(event.target as Element).closest(".controls"))
      event.preventDefault();
  });

  figure.player.onMove(({ view }) => card.lightLine(view.programLine));

  card.ask(question, place.number);
  card.offerFirstQuestion(place.number > 1);
  keepScore(figure, score, { show: showScore, resume: () => ask(nextUnanswered(place.seed)) });
  figure.start();
  return { figure, loadLinker: async () => (await import("../link.ts")).linker(() => place, goTo) };
}
