import { find } from "../../../browser/dom.ts";
import { readBetween } from "../../../input/read-integers.ts";

export function readSize(form: HTMLElement, longest: number): { rows: number; cols: number } {
  const read = (name: string, label: string) =>
    readBetween(label, find(form, `[name=${name}]`, HTMLInputElement).value, 1, longest);
  return { rows: read("rows", "The number of rows"), cols: read("cols", "The number of columns") };
}
