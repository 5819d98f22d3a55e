import type { Board } from "../board.ts";
import { deadEnd, deduction, type Finding } from "../finding.ts";
import { isFree, isOpen, isTree, isUnpairedTree, type Square } from "../grid.ts";
import { areGrass } from "../phrases.ts";
import { withPartners } from "./tent-rules.ts";

/** A tree with one free side has its tent there. */
export function onlySide(tree: Square, board: Board): Finding | undefined {
  if (!board.isWaiting(tree)) return undefined;
  const free = tree.sides.filter(isFree);
  if (free.length > 1) return undefined;
  const side = free[0];
  if (!side) {
    return deadEnd("only-side", () => ({
      message: `The tree at ${tree.toString()} has no free side left for its tent.`,
      because: [tree, ...tree.sides],
    }));
  }
  const tents = isOpen(side) ? free : [];
  const pairs = board.rules === "classic" ? [[tree, side] as const] : [];
  return deduction("only-side", { tents, pairs }, () => {
    const blocked = tree.sides.filter((other) => other !== side);
    const isBesideTent = blocked.some((other) => other.state === "tent");
    const premise = `The tree at ${tree.toString()} has only one free side`;
    const aside = isBesideTent ? " (a tent that belongs to another tree is not free)" : "";
    const result = tents.length > 0 ? "its tent goes at" : "it owns the tent at";
    return {
      message: `${premise}${aside}, so ${result} ${side.toString()}.`,
      because: [tree, ...blocked],
    };
  });
}

/** Once a tree has its tent, a side of it with no other unpaired tree is grass. */
export function treesTaken(tree: Square): Finding | undefined {
  const tent = tree.partner;
  if (!tent) return undefined;
  const grass = tree.sides.filter((side) => isOpen(side) && !side.sides.some(isUnpairedTree));
  if (grass.length === 0) return undefined;
  return deduction("trees-taken", { grass }, () => {
    const premise = `The tree at ${tree.toString()} has its tent at ${tent.toString()}`;
    const them = grass.length === 1 ? "it" : "them";
    return {
      message: `${premise}, so ${areGrass(grass)}: no other tree can use ${them}.`,
      because: withPartners([...new Set(grass.flatMap((side) => side.sides.filter(isTree)))]),
    };
  });
}

/** When a tree's only two free sides are at right angles, the corner between them is grass. */
export function corner(tree: Square, board: Board): Finding | undefined {
  if (!board.isWaiting(tree)) return undefined;
  const free = tree.sides.filter(isFree);
  if (free.length !== 2) return undefined;
  const [first, second] = free as [Square, Square];
  const between = first.sides.find((square) => isOpen(square) && second.sides.includes(square));
  if (!between) return undefined;
  return deduction("corner", { grass: [between] }, () => {
    const either = `${first.toString()} or ${second.toString()}`;
    const premise = `The tree at ${tree.toString()} has its tent at ${either}`;
    return {
      message: `${premise}, and both touch ${between.toString()}, so that cell is grass.`,
      because: [tree, first, second],
    };
  });
}
