import { shorten } from "../../../engine/wording.ts";
import type { Variable } from "../../../java/interpreter/steps.ts";
import {
  circle,
  classes,
  group,
  keyed,
  monoWidth,
  path,
  rect,
  text,
  tooltip,
  type Box,
  type Mark,
  type Marks,
} from "../../drawing/marks.ts";
import { layOutCalls, type MemoryLayout } from "./layout.ts";
import { ownerOf, writeValue, type Highlight, type Memory } from "./model.ts";

const FONT = 12.5;

/** The calls under way with their variables, and an arrow from each reference to its object. */
export function drawStack(
  memory: Memory,
  { variables: justSet = [] }: Highlight,
  layout: MemoryLayout,
): Mark[] {
  const calls = layOutCalls(memory.calls, layout);

  const slots = calls.flatMap(({ slots, depth }) =>
    slots.map((slot) => ({
      ...slot,
      key: `${depth} ${slot.variable.name}`,
      lit:
        justSet.includes(slot.variable.name) &&
        ownerOf(memory, slot.variable.name) === memory.calls[depth],
    })),
  );

  const arrows = memory.objects.flatMap(({ id }, place) => {
    const object = layout.places[place] as Box;
    const holders = slots.filter(
      ({ variable: { value } }) => value?.type === "reference" && value.id === id,
    );
    return holders.map(({ box, key, lit }, index) => {
      const [x, y] = [box.x + box.width - 14, box.y + box.height / 2];
      const landing = object.y + (object.height * (index + 1)) / (holders.length + 1);
      const [from, to] = [layout.stackWidth, object.x - 2];
      const bend = (from + to - 6) / 2;
      const look = classes("reference tone-variable", lit && "lit");
      return keyed(
        `arrow ${key}`,
        path(
          look,
        )`M${x},${y}H${from}C${bend},${y} ${bend},${landing} ${to - 6},${landing}H${to}m-6,-4.5l6,4.5l-6,4.5`,
      );
    });
  });

  return [
    ...calls.map(({ method, box, depth }) =>
      group(`call ${depth}`, box, [
        rect({ ...box, x: 0, y: 0 }, "call", 8),
        text({ x: 8, y: 14 }, shorten(method, Math.floor(box.width / 7)), "caption"),
      ]),
    ),
    ...slots.map(({ key, box, variable, lit }) =>
      group(`variable ${key}`, box, drawVariable(variable, box), {
        class: classes("variable tone-variable", lit && "lit"),
      }),
    ),
    ...arrows,
  ];
}

function drawVariable({ name, type, final, value }: Variable, { width, height }: Box): Marks {
  const characters = Math.floor(width / monoWidth(1, FONT));
  const spare = width - monoWidth(name.length, FONT) - 4;
  const notes = final ? [`final ${type}`, "final"] : [type, type.replace(/<.*/, "")];
  const note = notes.find((candidate) => 5.6 * candidate.length <= spare) ?? "";
  const middle = { x: width / 2, y: height / 2 };
  const isReference = value?.type === "reference";
  const written = value ? writeValue(value) : "no value";
  return [
    tooltip(`${final ? "final " : ""}${type} ${name}: ${written}`),
    text({ x: 0, y: -9 }, shorten(name, characters), "mono strong toned", FONT),
    text({ x: width, y: -9 }, note, "muted end", 11),
    rect({ x: 0, y: 0, width, height }, "", 4),
    text(
      middle,
      shorten(written, characters),
      classes("mono middle", (isReference || !value) && "muted"),
      FONT,
    ),
    isReference && circle({ ...middle, x: width - 14 }, 4, "toned"),
  ];
}
