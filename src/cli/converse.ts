import { createInterface } from "node:readline";
import { Conversation, type Dialogue, type Print } from "../engine/console/dialogue.ts";

/** Runs a dialogue on standard input and output, until either of them ends. */
export async function converse(start: (print: Print) => Dialogue): Promise<void> {
  let lastPrinted = "";
  const conversation = new Conversation(
    start((text) => {
      lastPrinted = text;
      process.stdout.write(text);
    }),
  );
  for await (const line of createInterface({ input: process.stdin })) {
    conversation.type(line);
    if (conversation.isOver()) break;
  }
  if (!lastPrinted.endsWith("\n")) process.stdout.write("\n");
  // An open pipe or terminal would keep the process waiting.
  process.stdin.destroy();
}
