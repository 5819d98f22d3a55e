import type { Output } from "../../../../java/trace/debugger.ts";
import { create } from "../../../browser/dom.ts";

type Piece = Output["pieces"][number];

/** The browser lays out only the blocks that are in view, so a megabyte costs little. */
const BLOCK_LENGTH = 4000;
const TAGS = { out: "span", err: "samp", in: "kbd" } as const;

/** Makes an element show a console's text. Blocks that have not changed are left as they are. */
export function writeOutput(element: HTMLElement, output: Output): void {
  const old = [...element.children];
  const blocks = blocksOf(output.pieces).map((pieces, index) => {
    const kept = old[index];
    if (kept?.textContent === pieces.map(({ text }) => text).join("")) return kept;
    const parts = pieces.map(({ stream, text }) => create(TAGS[stream], {}, [text]));
    return create("div", {}, parts);
  });
  const isSame =
    blocks.length === element.childNodes.length && blocks.every((it, i) => it === old[i]);
  if (!isSame) element.replaceChildren(...blocks);
}

/** Each block ends at the end of a line, unless that line is itself longer than a block. */
export function blocksOf(pieces: Piece[]): Piece[][] {
  const blocks: Piece[][] = [];
  let block: Piece[] = [];
  let length = 0;
  for (const { stream, text } of pieces) {
    for (let from = 0; from < text.length;) {
      const most = text.slice(from, from + BLOCK_LENGTH);
      const part = most.slice(0, most.lastIndexOf("\n") + 1) || most;
      block.push({ stream, text: part });
      from += part.length;
      length += part.length;
      if (length < (part.endsWith("\n") ? BLOCK_LENGTH / 2 : 2 * BLOCK_LENGTH)) continue;
      blocks.push(block);
      [block, length] = [[], 0];
    }
  }
  return block.length > 0 ? [...blocks, block] : blocks;
}
