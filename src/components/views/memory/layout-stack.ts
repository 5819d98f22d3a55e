import { count } from "../../../engine/wording.ts";
import type { Slot, Snapshot } from "../../../java/trace/snapshot.ts";
import type { Box } from "../../drawing/marks.ts";
import type { Cell } from "./card.ts";
import { TOP, type Columns } from "./columns.ts";
import { entryOf } from "./entries.ts";

const TITLE = 26;
const GAP = 10;
const INSET = 7;
const BOX_HEIGHT = 26;
const NAME = { width: 68, height: 17 };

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
  { stackWidth, hasNamesBeside }: Columns,
): { scopes: ScopeBox[]; bottom: number } {
  const inner = stackWidth - 2 * INSET;
  const labelBox = hasNamesBeside
    ? { x: -NAME.width, y: 0, width: NAME.width, height: BOX_HEIGHT }
    : { x: 0, y: -NAME.height, width: inner, height: NAME.height };
  const pitch = BOX_HEIGHT - labelBox.y + 3;

  let bottom = TOP;
  const scopes = scopesOf(snapshot).map((scope): ScopeBox => {
    const cells = scope.slots.map((slot, row) => ({
      ...entryOf(slot),
      x: INSET - labelBox.x,
      y: TITLE + row * pitch - labelBox.y,
      width: inner + labelBox.x,
      height: BOX_HEIGHT,
      labelBox,
    }));
    const box = { x: 0.5, y: bottom, width: stackWidth, height: TITLE + cells.length * pitch + 3 };
    bottom += box.height + GAP;
    return { ...scope, ...box, cells };
  });
  return { scopes, bottom };
}
