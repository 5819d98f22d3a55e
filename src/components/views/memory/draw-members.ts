import type { ObjectId } from "../../../java/trace/snapshot.ts";
import { chip } from "../../drawing/chip.ts";
import { keyed, text, type Mark, type Point } from "../../drawing/marks.ts";
import { HEADER, MEMBER, type Card } from "./card.ts";
import { referentsOf } from "./entries.ts";
import type { Highlight } from "./model.ts";
import { writeValue } from "./values.ts";

/** The members of every set, as chips. One that has just been copied travels from its source. */
export function drawMembers(cards: Card[], { member: inHand }: Highlight = {}): Mark[] {
  const placeIn = (id: ObjectId, member: string): Point[] => {
    const card = cards.find(({ object }) => object.id === id);
    const index = card ? membersOf(card).indexOf(member) : -1;
    return card?.members && index >= 0 ? [centreOf(card, card.members, index)] : [];
  };

  const holders = cards.flatMap(({ object }) =>
    inHand?.sets.includes(object.id) ? [object.id, ...referentsOf(object)] : [],
  );

  return cards.flatMap((card): Mark[] => {
    const { object, members: grid } = card;
    if (!grid || object.shape !== "set") return [];
    const { id, size, isGarbage } = object;
    const shown = membersOf(card).slice(0, size > grid.most ? grid.most - 1 : size);
    const chips = shown.map((member, index) => {
      const isCopy = member === inHand?.text && id === inHand.copiedTo;
      const isLit = isCopy || (member === inHand?.text && holders.includes(id));
      const mark = chip(`member ${id} ${member}`, centreOf(card, grid, index), member, {
        ...MEMBER,
        width: grid.width,
        tone: "object",
        state: isGarbage ? "spent" : isLit && "lit",
      });
      const sources = isCopy ? inHand.sets.filter((set) => set !== id) : [];
      return { ...mark, from: sources.flatMap((set) => placeIn(set, member))[0] };
    });
    if (shown.length === size) return chips;
    const at = centreOf(card, grid, shown.length);
    return [...chips, keyed(`rest ${id}`, text(at, `+${size - shown.length}`, "muted middle", 11))];
  });
}

function membersOf({ object }: Card): string[] {
  return object.shape === "set" ? object.items.map(writeValue) : [];
}

/** A member that is not shown has the last place, which counts the rest. */
function centreOf(card: Card, grid: NonNullable<Card["members"]>, index: number): Point {
  const place = Math.min(index, grid.most - 1);
  const [column, row] = [place % grid.perRow, Math.floor(place / grid.perRow)];
  return {
    x: card.x + MEMBER.inset + column * (grid.width + MEMBER.gap) + grid.width / 2,
    y: card.y + HEADER + (row + 1) * (MEMBER.height + MEMBER.gap) - MEMBER.height / 2,
  };
}
