import { deadEnd, deduction, type Finding } from "../finding.ts";
import { isOpen, isTent, isTree, isUnpairedTree, type Square } from "../grid.ts";
import { areGrass } from "../phrases.ts";

/** The cells around a tent are grass. */
export function touching(tent: Square): Finding | undefined {
  const other = tent.around.find(isTent);
  if (other) {
    return deadEnd("touching", () => ({
      message: `The tents at ${tent.toString()} and ${other.toString()} touch.`,
      because: [tent, other],
    }));
  }
  const grass = tent.around.filter(isOpen);
  if (grass.length === 0) return undefined;
  return deduction("touching", { grass }, () => ({
    message: `No tent may touch the one at ${tent.toString()}, so ${areGrass(grass)}.`,
    because: [tent],
  }));
}

/** A tent with one unpaired tree beside it belongs to that tree. */
export function onlyTree(tent: Square): Finding | undefined {
  if (tent.partner) return undefined;
  const trees = tent.sides.filter(isUnpairedTree);
  if (trees.length > 1) return undefined;
  const tree = trees[0];
  if (!tree) {
    return deadEnd("only-tree", () => ({
      message: `Every tree beside the tent at ${tent.toString()} already has a tent of its own.`,
      because: [tent, ...withPartners(tent.sides.filter(isTree))],
    }));
  }
  return deduction("only-tree", { pairs: [[tree, tent]] }, () => {
    const taken = tent.sides.filter((side) => isTree(side) && side !== tree);
    const only = `only one ${taken.length > 0 ? "unpaired tree" : "tree"} beside it`;
    return {
      message: `The tent at ${tent.toString()} has ${only}, so it belongs to ${tree.toString()}.`,
      because: [tent, tree, ...withPartners(taken)],
    };
  });
}

export function withPartners(squares: readonly Square[]): Square[] {
  return squares.flatMap((square) => (square.partner ? [square, square.partner] : [square]));
}
