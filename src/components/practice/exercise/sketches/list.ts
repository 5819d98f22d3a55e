import type { ListSketch } from "../../../../checker/report.ts";
import { drawList } from "../../../views/list/draw.ts";
import { MOST_NODES, type ListModel } from "../../../views/list/model.ts";
import type { Drawn } from "./drawn.ts";

/** The lesson's drawing, less its row of local variables. */
const LIST_HEIGHT = 172;

export function drawListSketch(sketch: ListSketch, width: number): Drawn {
  return { marks: drawList(cutToFit(sketch), width).marks, height: LIST_HEIGHT };
}

function cutToFit(frame: ListModel): ListModel {
  const nodes = frame.nodes.slice(0, MOST_NODES);
  const isShown = (target: number | null) =>
    target === null || nodes.some(({ id }) => id === target);
  return {
    ...frame,
    nodes: nodes.map((node) => (isShown(node.next) ? node : { ...node, next: null })),
    pointers: Object.fromEntries(Object.entries(frame.pointers).filter(([, to]) => isShown(to))),
  };
}
