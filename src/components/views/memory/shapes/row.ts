import { cardOf, within, wrap, type Card } from "../card.ts";
import type { Columns } from "../columns.ts";
import { linesIn } from "../entries.ts";
import type { Box } from "../../../drawing/marks.ts";
import type { RowItem } from "./find-shapes.ts";

/** Room for an arrow between two cards. */
export const LINK = { across: 22, down: 34 };

/** Cards in a box of their own, measured from its corner. */
export interface Block extends Box {
  cards: Card[];
}

export function blockOf(cards: Card[]): Block {
  return {
    x: 0,
    y: 0,
    width: Math.max(0, ...cards.map(({ x, width }) => x + width)),
    height: Math.max(0, ...cards.map(({ y, height }) => y + height)),
    cards,
  };
}

/** Linked objects from left to right, on as many lines as they need. */
export function layOutRow(items: RowItem[], columns: Columns, room: number): Block {
  const blocks = items.map((item) => withPayload(item, columns, room));
  return flow(blocks, room, LINK.across);
}

/** The link back comes first and the link on comes last, each beside the node that it leads to. */
function withPayload({ object, next, back, payload }: RowItem, columns: Columns, room: number) {
  const rank = (name: string | undefined) => Number(name === next) - Number(name === back);
  const entries =
    object.shape === "object"
      ? linesIn(object)
          .flat()
          .sort((a, b) => rank(a.label) - rank(b.label))
      : undefined;
  const card = {
    ...cardOf(object, columns, room, { entries }),
    isDoublyLinked: back !== undefined,
  };
  const held = payload.map((each) => blockOf([cardOf(each, columns, room)]));
  const below = { x: 0, y: card.height + LINK.down };
  return blockOf([card, ...flow(held, room, 12).cards.map((each) => within(below, each))]);
}

function flow(blocks: Block[], room: number, gap: number): Block {
  const cards: Card[] = [];
  let y = 0;
  for (const line of wrap(blocks, room, gap)) {
    let x = 0;
    for (const block of line) {
      cards.push(...block.cards.map((card) => within({ x, y }, card)));
      x += block.width + gap;
    }
    y += Math.max(...line.map(({ height }) => height)) + LINK.down;
  }
  return blockOf(cards);
}
