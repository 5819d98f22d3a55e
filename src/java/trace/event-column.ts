import { known } from "../problem.ts";
import type { StepEvent } from "./steps.ts";

const CHUNK = 128;

/**
 * The events of one site are much alike, so each is kept as the part of its JSON that differs from
 * a model's, after the lengths of what they share at each end. That takes about ten bytes.
 */
export class EventColumn {
  private readonly chunks: string[] = [];
  private filling: string[] = [];

  push(event: StepEvent, model: string): void {
    if (this.filling.length === CHUNK) {
      this.chunks.push(this.filling.join("\n"));
      this.filling = [];
    }
    this.filling.push(differenceOf(JSON.stringify(event), model));
  }

  pop(): void {
    this.filling.pop();
  }

  at(index: number, model: string): StepEvent {
    const lines = this.chunks[Math.floor(index / CHUNK)]?.split("\n") ?? this.filling;
    const line = known(lines[index % CHUNK]);
    if (line === "") return JSON.parse(model) as StepEvent;
    const [, start, end, middle = ""] = /^(\d+) (\d+) ([^]*)/.exec(line) ?? [];
    const tail = model.slice(model.length - Number(end));
    return JSON.parse(model.slice(0, Number(start)) + middle + tail) as StepEvent;
  }
}

function differenceOf(text: string, model: string): string {
  if (text === model) return "";
  const most = Math.min(text.length, model.length);
  let [start, end] = [0, 0];
  while (start < most && text.charCodeAt(start) === model.charCodeAt(start)) start++;
  while (
    start + end < most &&
    text.charCodeAt(text.length - end - 1) === model.charCodeAt(model.length - end - 1)
  )
    end++;
  return `${start} ${end} ${text.slice(start, text.length - end)}`;
}
