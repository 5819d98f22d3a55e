import { Conversation } from "../../engine/console/dialogue.ts";
import { find, onAction, onSubmit } from "../browser/dom.ts";
import type { StartDialogue } from "./views.ts";

/** Runs one of the engine's console programs in the page. */
export function connectTerminal(form: HTMLFormElement, start: StartDialogue): void {
  const screen = find(form, "pre", HTMLPreElement);
  const field = find(form, "input", HTMLInputElement);
  const print = (content: string | Node) => screen.append(content);

  function begin(): Conversation {
    screen.replaceChildren();
    return new Conversation(start(print));
  }
  let conversation = begin();

  onAction(form, "rerun", () => (conversation = begin()));
  onSubmit(form, () => {
    if (conversation.isOver()) return;
    print(Object.assign(document.createElement("kbd"), { textContent: `${field.value}\n` }));
    conversation.type(field.value);
    if (conversation.isOver()) print("\n(The program has ended.)\n");
    field.value = "";
    screen.scrollTop = screen.scrollHeight;
  });
}
