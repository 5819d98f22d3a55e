import type { ObjectId } from "../../../java/interpreter/steps.ts";
import { chip } from "../../drawing/chip.ts";
import { circle, classes, group, keyed, path, rect, span, text } from "../../drawing/marks.ts";
import type { Box, Mark, Point } from "../../drawing/marks.ts";
import { MEMBER_FONT, MEMBER_HEIGHT, memberCentre, type MemoryLayout } from "./layout.ts";
import type { HeapObject, Highlight, Memory } from "./model.ts";

export function drawObjects(
  memory: Memory,
  { roles = new Map<ObjectId, string>(), member: inHand, iterator }: Highlight,
  layout: MemoryLayout,
): Mark[] {
  const boxOf = (id: ObjectId | undefined) =>
    layout.places[memory.objects.findIndex((object) => object.id === id)];
  const boxes = memory.objects.map((object, place) =>
    drawBox(object, layout.places[place] as Box, roles.get(object.id)),
  );

  const operands = inHand?.operands ?? [];
  const centreOf = (id: ObjectId | undefined, member: number): Point | undefined => {
    const [object, box] = [memory.objects.find((each) => each.id === id), boxOf(id)];
    const index = object?.type === "SetOfInt" ? object.members.indexOf(member) : -1;
    return box && index >= 0
      ? memberCentre(layout, box, Math.min(index, layout.mostMembers - 1))
      : undefined;
  };
  const walked = memory.objects.find(({ id }) => id === iterator);

  const contents = memory.objects.flatMap((object, place): Mark[] => {
    const box = layout.places[place] as Box;
    if (object.type === "Iterator") {
      return object.diedAt === undefined ? drawIteratorLink(object.id, box, boxOf(object.set)) : [];
    }
    const { id, members, diedAt } = object;
    const shown =
      members.length > layout.mostMembers ? members.slice(0, layout.mostMembers - 1) : members;
    const style = {
      width: layout.memberWidth,
      height: MEMBER_HEIGHT,
      font: MEMBER_FONT,
      tone: "object",
    } as const;
    const chips = shown.map((member, index) => {
      const isInHand = member === inHand?.value && roles.has(id);
      const isNext = walked?.type === "Iterator" && walked.set === id && walked.last === member;
      const state = diedAt === undefined ? (isInHand || isNext) && "lit" : "spent";
      const mark = chip(
        `member ${id} ${member}`,
        memberCentre(layout, box, index),
        String(member),
        { ...style, state },
      );
      const isCopy = isInHand && !operands.includes(id);
      return isCopy
        ? { ...mark, from: centreOf(operands[0], member) ?? centreOf(operands[1], member) }
        : mark;
    });
    if (shown === members) return chips;
    return [
      ...chips,
      keyed(
        `rest ${id}`,
        text(
          memberCentre(layout, box, shown.length),
          `+${members.length - shown.length}`,
          "muted middle",
          11,
        ),
      ),
    ];
  });
  return [...boxes, ...contents];
}

function drawBox(object: HeapObject, box: Box, role: string | undefined): Mark {
  const isGarbage = object.diedAt !== undefined;
  const parts = [
    rect({ ...box, x: 0, y: 0 }, "", 8),
    text(
      { x: 8, y: 13 },
      [span(object.type, "strong toned"), span(` #${object.id}`, "muted")],
      "",
      12,
    ),
    text(
      { x: box.width - 8, y: 13 },
      isGarbage ? "garbage" : (role ?? ""),
      "mono strong toned end",
      11.5,
    ),
    text({ x: 9, y: 37 }, noteIn(object), "muted", 12),
  ];
  const look = classes(
    "object",
    isGarbage ? "garbage tone-garbage" : "tone-object",
    role !== undefined && "lit",
  );
  return group(`object ${object.id}`, box, parts, { class: look });
}

function noteIn(object: HeapObject): string {
  if (object.type === "SetOfInt") return object.members.length === 0 ? "empty" : "";
  return object.last === undefined ? "at the start" : `after ${object.last}`;
}

function drawIteratorLink(id: ObjectId, box: Box, set: Box | undefined): Mark[] {
  if (!set) return [];
  const [edge, y, landing] = [box.x + box.width, box.y + 37, set.y + set.height / 2];
  const turn = Math.sign(landing - y) * 8;
  const link = path(
    "reference tone-variable",
  )`M${edge - 14},${y}h24q8,0 8,${turn}V${landing - turn}q0,${turn} -8,${turn}H${edge + 2}m6,-4.5l-6,4.5l6,4.5`;
  return [
    keyed(`walks ${id}`, link),
    keyed(`holds ${id}`, circle({ x: edge - 14, y }, 4, "toned tone-variable")),
  ];
}
