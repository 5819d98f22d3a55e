import type { ObjectId } from "../../../../java/trace/snapshot.ts";
import { cardOf, CELL, cellOf, HEADER, headerWidthOf, lengthOf, stack } from "../card.ts";
import { stretch, valueWidth, widthOf, wordsWidth, wrap, type Card } from "../card.ts";
import type { Columns } from "../columns.ts";
import { linesIn } from "../entries.ts";
import type { TreeNode } from "./find-shapes.ts";

const GAP = { across: 4, down: 28 };
/** Four of the smallest nodes fit side by side on a phone. */
const PADDING = 1;

interface Placement {
  node: TreeNode;
  card: Card;
}

/**
 * A level to a line. A child's place follows from its parent's, so that a new node moves no others
 * until its level is crowded. A subtree that has no room on its level is drawn under the tree.
 */
export function layOutTree(root: TreeNode, columns: Columns): Card[] {
  const { heapWidth } = columns;
  const cards: Card[] = [];
  const roots = [root];
  let y = 0;
  for (const node of roots) {
    const top = nodeCard(node, columns, node === root);
    let level: Placement[] = [{ node, card: { ...top, x: (heapWidth - top.width) / 2 } }];
    for (let spread = heapWidth / 2; level.length > 0; spread /= 2) {
      for (const { card } of level) cards.push({ ...card, y });
      y += Math.max(...level.map(({ card }) => card.height)) + GAP.down;
      const wanted = level.flatMap((parent) => childrenOf(parent, spread, columns));
      const fitting =
        wrap(
          wanted.map(({ card }) => card),
          heapWidth,
          GAP.across,
        )[0] ?? [];
      separate(fitting, heapWidth);
      level = wanted.slice(0, fitting.length);
      roots.push(...wanted.slice(fitting.length).map((child) => child.node));
    }
  }
  return cards;
}

/** The children, with the middles of the outermost `spread` apart if they are not too wide. */
function childrenOf({ node, card }: Placement, spread: number, columns: Columns): Placement[] {
  const last = node.children.length - 1;
  return node.children.flatMap((child, index) => {
    if (!child) return [];
    const own = nodeCard(child, columns, false, node.object.id);
    const pitch = Math.max(spread / Math.max(1, last), own.width + GAP.across);
    const middle = card.x + card.width / 2 + (index - last / 2) * pitch;
    return { node: child, card: { ...own, x: middle - own.width / 2 } };
  });
}

/** Pushes cards to the right until none overlap, and then back inside the width. */
function separate(cards: Card[], width: number): void {
  let edge = 0;
  for (const card of cards) {
    card.x = Math.max(card.x, edge);
    edge = card.x + card.width + GAP.across;
  }
  edge = width;
  for (const card of cards.toReversed()) {
    card.x = Math.min(card.x, edge - card.width);
    edge = card.x - GAP.across;
  }
}

/** The data is above the links to the children. Only the root's cells have labels. */
function nodeCard(
  { object, links }: TreeNode,
  columns: Columns,
  isRoot: boolean,
  parent?: ObjectId,
): Card {
  if (object.shape !== "object") return { ...cardOf(object, columns), parent };
  const cells = linesIn(object)
    .flat()
    .map((entry) => {
      const letters = Math.min(10, columns.mostLetters);
      const width = isRoot ? widthOf(entry, letters) + 6 : valueWidth(entry.value, letters);
      return cellOf(entry, Math.max(CELL, width));
    });
  const children = cells.filter(({ label }) => links.forward.includes(label));
  const back = isRoot ? undefined : cells.find(({ label }) => label === links.back);
  const data = cells.filter((cell) => cell !== back && !children.includes(cell));

  const most = columns.heapWidth - 2 * PADDING;
  const title =
    isRoot || children.length === 0 ? headerWidthOf(object) : wordsWidth(`#${object.id}`) + 7;
  const widths = [title + (back ? CELL : 0), lengthOf(children), ...data.map(({ width }) => width)];
  const inner = Math.min(most, Math.max(isRoot ? lengthOf(data) : 2 * CELL, ...widths));
  const rows = [...wrap(data, inner), ...wrap(children, inner)];
  for (const row of rows) stretch(row, inner);
  const headerHeight = back ? CELL + PADDING : HEADER - 2;
  const height = stack(rows, { x: PADDING, y: headerHeight }, isRoot) + PADDING;

  const width = inner + 2 * PADDING;
  if (back) Object.assign(back, { x: width - PADDING - CELL, y: PADDING });
  const header = { x: 0, y: 0, width: back ? back.x + 7 : width, height: headerHeight };
  return { object, x: 0, y: 0, width, height: Math.max(height, 48), header, cells, parent };
}
