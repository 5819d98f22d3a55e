import { Conversation, type Dialogue, type Print } from "../../engine/console/dialogue.ts";
import { create, find, onAction, onSubmit } from "../browser/dom.ts";

/**
 * Runs one of the engine's console programs in the page, and adds each line typed to `typed`.
 * Returns the way to run it again on those lines.
 */
export function connectTerminal(
  form: HTMLFormElement,
  start: (print: Print) => Dialogue,
  typed: string[],
): () => void {
  const screen = find(form, "pre", HTMLPreElement);
  const field = find(form, "input", HTMLInputElement);
  const print = (content: string | Node) => screen.append(content);
  let conversation: Conversation;

  function enter(line: string): void {
    if (conversation.isOver()) return;
    typed.push(line);
    print(create("kbd", { textContent: `${line}\n` }));
    conversation.type(line);
    if (conversation.isOver()) print("\n(The program has ended.)\n");
  }

  function replay(): void {
    screen.replaceChildren();
    conversation = new Conversation(start(print));
    typed.splice(0).forEach(enter);
    screen.scrollTop = screen.scrollHeight;
  }

  onAction(form, "rerun", () => {
    typed.length = 0;
    replay();
  });
  onSubmit(form, () => {
    enter(field.value);
    field.value = "";
    screen.scrollTop = screen.scrollHeight;
  });
  replay();
  return replay;
}
