import { cardOf, CELL, cellOf, HEADER, headerWidthOf, lengthOf, stack } from "../card.ts";
import { stretch, valueWidth, widthOf, wordsWidth, wrap, type Card } from "../card.ts";
import type { Columns } from "../columns.ts";
import { linesIn } from "../entries.ts";
import type { TreeNode } from "./find-shapes.ts";

const GAP = { across: 4, down: 30 };

interface Placement {
  node: TreeNode;
  card: Card;
  /** From the root to this node. */
  path: TreeNode[];
}

/**
 * A level to a line. A child's place follows from its parent's, so that a new node moves no others
 * until its level is crowded. If a level is too wide, a subtree is drawn under the rest.
 */
export function layOutTree(root: TreeNode, columns: Columns): Card[] {
  const cards: Card[] = [];
  const roots = new Set([root]);
  let y = 0;
  for (const node of roots) {
    const card = nodeCard(node, columns, node === root);
    const top = { node, card: { ...card, x: (columns.heapWidth - card.width) / 2 }, path: [] };
    for (const level of fittingLevels(top, roots, columns)) {
      cards.push(...level.map((each) => ({ ...each.card, y })));
      y += Math.max(...level.map((each) => each.card.height)) + GAP.down;
    }
  }
  return cards;
}

/** The levels from `top` down, without the subtrees of `roots`. It adds to those until all fit. */
function fittingLevels(top: Placement, roots: Set<TreeNode>, columns: Columns): Placement[][] {
  const levels: Placement[][] = [];
  for (let level = [top], spread = columns.heapWidth / 2; level.length > 0; spread /= 2) {
    const cards = level.map(({ card }) => card);
    // The largest subtree that has the last node of the level and not the first.
    const surplus = level.at(-1)?.path.find((node) => !level[0]?.path.includes(node));
    if (surplus && lengthOf(cards, GAP.across) > columns.heapWidth) {
      return fittingLevels(top, roots.add(surplus), columns);
    }
    separate(cards, columns.heapWidth);
    levels.push(level);
    level = level
      .flatMap((parent) => childrenOf(parent, spread, columns))
      .filter(({ node }) => !roots.has(node));
  }
  return levels;
}

/** The children, with the middles of the outermost `spread` apart if they are not too wide. */
function childrenOf({ node, card, path }: Placement, spread: number, columns: Columns) {
  const last = node.children.length - 1;
  return node.children.flatMap((child, index): Placement[] => {
    if (!child) return [];
    const isLabelled = child.object.type !== node.object.type;
    const own = { ...nodeCard(child, columns, isLabelled), parent: node.object.id };
    const pitch = Math.max(spread / Math.max(1, last), own.width + GAP.across);
    const x = card.x + (card.width - own.width) / 2 + (index - last / 2) * pitch;
    return [{ node: child, card: { ...own, x }, path: [...path, child] }];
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

/**
 * The data is above the links to the children. Of a run of nodes of one class, only the first
 * is labelled.
 */
function nodeCard({ object, links }: TreeNode, columns: Columns, isLabelled: boolean): Card {
  if (object.shape !== "object") return cardOf(object, columns);
  const cells = linesIn(object)
    .flat()
    .map((entry) => {
      const letters = Math.min(10, columns.mostLetters);
      const width = isLabelled ? widthOf(entry, letters) + 6 : valueWidth(entry.value, letters);
      return cellOf(entry, Math.max(CELL, width));
    });
  const children = cells.filter(({ label }) => links.forward.includes(label));
  const back = isLabelled ? undefined : cells.find(({ label }) => label === links.back);
  const data = cells.filter((cell) => cell !== back && !children.includes(cell));

  // Four of the smallest nodes fit side by side on a phone, and eight on a wide screen.
  const padding = columns.heapWidth < 300 ? 1 : 2;
  const most = columns.heapWidth - 2 * padding;
  const title =
    isLabelled || children.length === 0 ? headerWidthOf(object) : wordsWidth(`#${object.id}`) + 7;
  const widths = [title + (back ? CELL : 0), lengthOf(children), ...data.map(({ width }) => width)];
  const inner = Math.min(most, Math.max(isLabelled ? lengthOf(data) : 2 * CELL, ...widths));
  const rows = [...wrap(data, inner), ...wrap(children, inner)];
  for (const row of rows) stretch(row, inner);
  const headerHeight = back ? CELL + padding : HEADER - 2;
  const height = stack(rows, { x: padding, y: headerHeight }, isLabelled) + padding;

  const width = inner + 2 * padding;
  if (back) Object.assign(back, { x: width - padding - CELL, y: padding });
  const header = { x: 0, y: 0, width: back ? back.x + 7 : width, height: headerHeight };
  return { object, x: 0, y: 0, width, height: Math.max(height, 48), header, cells };
}
