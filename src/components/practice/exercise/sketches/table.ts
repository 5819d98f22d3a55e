import type { TableSketch } from "../../../../checker/report.ts";
import { BucketArray } from "../../../views/chains/bucket-array.ts";
import { drawArrays } from "../../../views/chains/draw-arrays.ts";
import { drawTable } from "../../../views/chains/draw.ts";
import { extentOf } from "../../../views/chains/extent.ts";
import { enlarged } from "../../../views/chains/layout.ts";
import type { ChainsModel, KeyLook } from "../../../views/chains/model.ts";
import type { Drawn } from "./drawn.ts";

export function drawTableSketch(
  { capacity, labels, chains, subject }: TableSketch,
  width: number,
): Drawn {
  const items = labels.map((label) => ({ name: label, label, tone: "key" as const }));
  const isAdded = subject?.index !== undefined;
  const model: ChainsModel = {
    array: BucketArray.of(capacity, chains),
    item: (id) => items[id] as KeyLook,
    activeKey: subject && { ...subject, purpose: isAdded ? "add" : "find", compared: 0 },
  };
  const extent = extentOf(model.array, items);
  if (isAdded) {
    const { marks, bottom } = drawTable(model, extent, { x: 0, y: 0, width, height: 190 }, "none");
    return { marks, height: bottom };
  }
  const room = enlarged({ x: 0, y: 0, width, height: 130 }, extent);
  return { marks: drawArrays(model, extent, room, room), height: room.height };
}
