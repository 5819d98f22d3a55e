import { say, term } from "../../../../engine/sentence.ts";
import { find } from "../../../browser/dom.ts";
import { writeSentence } from "../../../drawing/write-sentence.ts";
import type { Verdict } from "../judge.ts";
import { append, writeChoices, writeCode } from "../markup.ts";
import type { Question, Solution } from "../question.ts";

/** The words around a drill's picture: the question, the answer form and the feedback. */
export class Card {
  readonly form: HTMLFormElement;
  readonly field: HTMLInputElement;
  private readonly root: HTMLElement;

  constructor(root: HTMLElement) {
    this.root = root;
    this.form = find(root, ".drill-reply form", HTMLFormElement);
    this.field = find(this.form, "input", HTMLInputElement);
    this.field.addEventListener("input", () => this.complain(""));
  }

  ask({ prompt, code = [], form }: Question, number: number): void {
    this.root.toggleAttribute("data-answered", false);
    this.part("number").textContent = `Question ${number}`;
    writeSentence(this.part("prompt"), prompt);
    writeCode(this.part("code"), code);
    writeChoices(this.part("choices"), form.choices ?? []);
    this.part("typed").hidden = form.choices !== undefined;
    this.part("hint").textContent = form.hint;
    this.part("feedback").replaceChildren();
    this.field.value = "";
    this.form.inert = false;
    this.complain("");
  }

  /** Brings the whole question into view, and the keyboard to where the answer goes. */
  invite(): void {
    const control = this.part("choices").querySelector("button") ?? this.field;
    // On a phone the field would raise a keyboard over the picture.
    const isTouch = matchMedia("(pointer: coarse)").matches;
    (isTouch ? this.part("prompt") : control).focus({ preventScroll: true });
    this.part("ask").scrollIntoView({ block: "nearest" });
  }

  tell(given: string, { isRight, why }: Verdict, { answer, working }: Solution): void {
    this.complain("");
    this.root.toggleAttribute("data-answered", true);
    const feedback = this.part("feedback");
    feedback.className = `drill-feedback tone-${isRight ? "good" : "bad"}`;
    const headline = isRight
      ? say`Right: ${term(given)}`
      : say`Not ${term(given)}. The answer is ${term(answer)}.`;
    append(feedback, "p", "drill-verdict", headline);
    if (why) append(feedback, "p", "drill-why", why);
    append(feedback, "p", "", working);
    this.part("next").focus({ preventScroll: true });
    // Where the replay is under the feedback, it needs all the room that the window has left.
    const reply = this.part("reply");
    const isStacked = reply.offsetWidth === this.root.clientWidth;
    reply.scrollIntoView({ block: isStacked ? "start" : "nearest" });
  }

  /** Adds to the feedback the reason why an answer left the score as it was. */
  explainUnscored(reason: string): void {
    append(this.part("feedback"), "p", "drill-hint", [reason]);
  }

  /** Says why an answer could not be marked. */
  complain(message: string): void {
    this.part("complaint").textContent = message;
    this.field.ariaInvalid = String(message !== "");
  }

  /** For a reader who has come back to a later question. */
  offerFirstQuestion(isOffered: boolean): void {
    this.part("again").hidden = !isOffered;
  }

  showScore(score: string): void {
    this.part("score").textContent = score;
  }

  lightLine(line: number | undefined): void {
    for (const [index, row] of [...this.part("code").children].entries()) {
      row.classList.toggle("lit", index + 1 === line);
    }
  }

  private part(name: string): HTMLElement {
    return find(this.root, `.drill-${name}`, HTMLElement);
  }
}
