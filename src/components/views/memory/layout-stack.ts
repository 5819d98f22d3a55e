import { count } from "../../../engine/wording.ts";
import type { Slot, Snapshot } from "../../../java/trace/snapshot.ts";
import { monoWidth, type Box } from "../../drawing/marks.ts";
import { valueWidth, within, type Cell } from "./card.ts";
import type { Columns } from "./columns.ts";
import { entryOf } from "./entries.ts";

const TITLE = 26;
const GAP = 10;
const INSET = 7;
const BOX_HEIGHT = 26;
export const NAME = { width: 82, height: 17, font: 12.5 };

/** A call's variables, a class's static fields, or the calls that are left out. */
export interface Scope {
  key: string;
  title: string;
  kind: "static" | "call" | "hidden";
  slots: Slot[];
}

export interface ScopeBox extends Scope, Box {
  /** Measured from the scope's corner. */
  cells: Cell[];
}

export function scopesOf({ statics, frames, hiddenFrames }: Snapshot): Scope[] {
  const calls = frames.map(({ key, method, variables }): Scope => ({
    key,
    title: method,
    kind: "call",
    slots: variables,
  }));
  if (hiddenFrames) {
    const title = count(hiddenFrames.count, "more call");
    calls.splice(hiddenFrames.before, 0, { key: "", title, kind: "hidden", slots: [] });
  }
  const classes = statics.map(({ className, fields }): Scope => ({
    key: className,
    title: `static ${className}`,
    kind: "static",
    slots: fields,
  }));
  return [...classes, ...calls];
}

export function layOutStack(
  snapshot: Snapshot,
  columns: Columns,
): { scopes: ScopeBox[]; bottom: number } {
  const { stackWidth: width, hasNamesBeside } = columns;
  const pitch = BOX_HEIGHT + (hasNamesBeside ? 0 : NAME.height) + 3;
  let bottom = columns.top;
  const scopes = scopesOf(snapshot).map((scope): ScopeBox => {
    const cells = scope.slots.map((slot, row) =>
      within({ x: INSET, y: TITLE + row * pitch }, variableCell(slot, columns)),
    );
    const box = { x: 0.5, y: bottom, width, height: TITLE + cells.length * pitch + 3 };
    bottom += box.height + GAP;
    return { ...scope, ...box, cells };
  });
  return { scopes, bottom };
}

/** Beside its name, a long value takes whatever room the name does not need. */
function variableCell(slot: Slot, { stackWidth, hasNamesBeside, mostLetters }: Columns): Cell {
  const width = stackWidth - 2 * INSET;
  const cell = { ...entryOf(slot), x: 0, y: 0, width, height: BOX_HEIGHT };
  if (!hasNamesBeside) {
    const labelBox = { x: 0, y: -NAME.height, width, height: NAME.height };
    return { ...cell, y: NAME.height, labelBox };
  }
  const least = monoWidth(slot.name.length, NAME.font) + 6;
  const x = Math.min(NAME.width, Math.max(least, width - valueWidth(slot.value, mostLetters) - 4));
  return { ...cell, x, width: width - x, labelBox: { x: -x, y: 0, width: x, height: BOX_HEIGHT } };
}
