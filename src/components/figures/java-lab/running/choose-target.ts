import { readTarget } from "../../../views/memory/model.ts";
import type { Lab } from "../lab.ts";
import { answerSlot } from "./answer-slot.ts";

/** Acts on a part of the picture: says which line last changed a slot, or opens or closes an object. */
export async function chooseTarget(lab: Lab, name: string): Promise<void> {
  const { display, runner } = lab;
  const { player, stage, messages } = lab.figure;
  const target = readTarget(name);
  if (target.kind !== "slot") {
    const others = display.options.opened?.filter((id) => id !== target.id) ?? [];
    await lab.showWith({ opened: target.kind === "open" ? [...others, target.id] : others });
    return;
  }

  if (player.playing) player.pause();
  const execution = await runner.live();
  const { at } = player;
  const change = await execution.lastChangeOf(target.key, at);
  if (display.trace !== execution || player.at !== at) return;
  const moment = execution.momentAt();
  display.chosen = { key: target.key, moment };
  stage.redraw();
  messages.announce(answerSlot(execution.project, moment, target.key, change));
  if (change && change.position !== at)
    lab.offer("Go there", "next", () => player.seek(change.position));
}
