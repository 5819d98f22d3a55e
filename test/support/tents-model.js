// The rules of Tents, by brute force.
export const beside = (a, b) => Math.abs(a.row - b.row) + Math.abs(a.col - b.col) === 1;
const touch = (a, b) => a !== b && Math.abs(a.row - b.row) <= 1 && Math.abs(a.col - b.col) <= 1;

function eachHasOwnTree([tent, ...others], trees) {
  if (!tent) return true;
  const without = (tree) => trees.filter((other) => other !== tree);
  return trees.some((tree) => beside(tent, tree) && eachHasOwnTree(others, without(tree)));
}

export function modelStatus({ trees, tents, rules, rowCounts, colCounts }) {
  if (trees.length === 0) return "no-trees";
  if (tents.some((a) => tents.some((b) => touch(a, b)))) return "invalid";
  if (rules === "simple") {
    if (!tents.every((tent) => trees.some((tree) => beside(tent, tree)))) return "invalid";
    return trees.every((tree) => tents.some((tent) => beside(tent, tree)))
      ? "solved"
      : "unfinished";
  }
  const surplus = (axis) => (count, index) =>
    count === null ? 0 : tents.filter((tent) => tent[axis] === index).length - count;
  const surpluses = [...rowCounts.map(surplus("row")), ...colCounts.map(surplus("col"))];
  if (!eachHasOwnTree(tents, trees) || surpluses.some((extra) => extra > 0)) return "invalid";
  return tents.length < trees.length || surpluses.some((extra) => extra < 0)
    ? "unfinished"
    : "solved";
}
