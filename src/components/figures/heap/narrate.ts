import { fromMarkup, say, term, type Sentence, type Term } from "../../../engine/sentence.ts";
import { listed, shorten } from "../../../engine/wording.ts";
import type { ObjectId, ProgramStep, Value } from "../../../java/interpreter/steps.ts";
import { writeValue } from "../../views/memory/model.ts";

const object = (id: ObjectId | undefined) => say`set ${term(`#${id ?? ""}`, "object")}`;
const tag = (id: ObjectId) => term(`#${id}`, "object");
const variable = (name: string) => term(shorten(name, 24), "variable");
const valueOf = (value: Value): Term =>
  value.type === "reference" ? tag(value.id) : term(shorten(writeValue(value), 32));

/** What a step did. `source` is the program's text, which the sentence may quote. */
export function narrateProgram(step: ProgramStep, source: string): Sentence {
  const code = term(shorten(source.slice(step.span.from, step.span.to).replace(/\s+/g, " "), 44));
  switch (step.kind) {
    case "new-set":
      return say`${code} makes a new set on the heap: ${tag(step.id)}.`;
    case "new-iterator":
      return say`${code} makes a new object, ${tag(step.id)}, which keeps a place in ${object(step.set)}.`;
    case "declare":
      return narrateDeclaration(step.variable.name, step.variable.value);
    case "assign":
      return step.value.type === "reference"
        ? say`The assignment points ${variable(step.name)} at ${tag(step.value.id)}. Only the arrow moves.`
        : say`${variable(step.name)} is now ${valueOf(step.value)}.`;
    case "leave":
      return say`The block ends, and so ${step.names.length > 1 ? "do" : "does"} ${variable(step.names.join(", "))}.`;
    case "call":
      return step.parameters.some(({ value }) => value?.type === "reference")
        ? say`${term(step.method)} is called. Its parameters get copies of the arrows, and no object is copied.`
        : say`${term(step.method)} is called, with variables of its own.`;
    case "return":
      return say`${term(step.method)} returns${step.value ? say` ${valueOf(step.value)}` : ""}, and its variables are gone.`;
    case "set":
      return narrateSetStep(step, code);
    case "query":
      return say`${code} answers ${valueOf(step.answer)} and changes nothing.`;
    case "advance":
      return say`${code} hands over ${term(step.member)}, and the iterator moves past it.`;
    case "compare":
      return say`${code} compares arrows, not members: ${valueOf(step.left)} with ${valueOf(step.right)}. It is ${term(String(step.answer))}.`;
    case "branch":
      return narrateBranch(step, code);
    case "print":
      return step.text.trim() === ""
        ? say`Print a blank.`
        : say`Print ${term(shorten(step.text.trim(), 80))}.`;
    case "discard":
      return say`The statement ends, and nothing has kept the reference to ${tag(step.id)}.`;
    case "garbage":
      return say`No variable leads to ${term(listed(step.ids.map((id) => `#${id}`)), "garbage")}, so ${step.ids.length > 1 ? "they are" : "it is"} garbage.`;
    case "fail":
      return say`${term(`Line ${step.span.line}`, "bad")}: ${fromMarkup(shorten(step.message, 170))}`;
  }
}

function narrateDeclaration(name: string, value: Value | undefined): Sentence {
  if (!value) return say`${variable(name)} is a new variable, with no value yet.`;
  if (value.type === "null")
    return say`${variable(name)} is a new variable. It holds ${term("null")}, which means that it has no arrow.`;
  return value.type === "reference"
    ? say`${variable(name)} is a new variable. It holds an arrow to ${tag(value.id)}, not the object itself.`
    : say`${variable(name)} is a new variable, and it holds ${valueOf(value)}.`;
}

function narrateBranch(
  { construct, taken }: ProgramStep & { kind: "branch" },
  code: Term,
): Sentence {
  if (construct === "for-each")
    return taken ? say`The set has another member.` : say`No member is left, so the loop ends.`;
  const [onTrue, onFalse] =
    construct === "if"
      ? ["take this branch", "skip this branch"]
      : ["the loop goes on", "the loop ends"];
  return say`${code} is ${term(String(taken))}, so ${taken ? onTrue : onFalse}.`;
}

function narrateSetStep(
  { step, receiver, argument, result, isCopied }: ProgramStep & { kind: "set" },
  code: Term,
): Sentence {
  const member = term("member" in step ? step.member : "");
  const [self, other, made] = [object(receiver), object(argument), object(result)];
  switch (step.kind) {
    case "union.create":
    case "intersection.create":
    case "minus.create":
      return say`${code} begins by making a new, empty set: ${tag(result ?? 0)}.`;
    case "union.offer":
      return isCopied
        ? say`${member} is copied into ${made}.`
        : say`${member} is in both sets. The new set has it already, and keeps just the one.`;
    case "intersection.offer":
    case "minus.offer": {
      const too = step.isShared && isCopied ? " too" : "";
      const outcome = isCopied ? say`copied into ${made}` : "left out";
      return say`${member} is ${step.isShared ? "" : "not "}in ${other}${too}, so it is ${outcome}.`;
    }
    case "union.return":
    case "intersection.return":
    case "minus.return":
      return say`The call returns ${made}. Neither of the old sets has changed.`;
    case "insert.add":
      return say`${code} changes ${self} itself: ${member} joins it.`;
    case "insert.present":
      return say`${member} is in ${self} already, so nothing changes.`;
    case "remove.drop":
      return say`${code} changes ${self} itself: ${member} leaves it.`;
    case "remove.absent":
      return say`${member} is not in ${self}, so nothing changes.`;
  }
}
