import { HashTable } from "../../../engine/hashing/hash-table.ts";
import { hashCodeOf, type Hashable } from "../../../engine/hashing/keys.ts";
import type { RowAndCol } from "../../../engine/hashing/plain-key.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { exported, requireMethods, show, type Driver, type Exports } from "../../driver.ts";
import { readChains, TableSketcher } from "../../tables/table-sketcher.ts";

function classIn(code: Exports) {
  return exported(code, "Position") as new (row: number, col: number) => Hashable;
}

/** What a position must not equal. Comparing `toString()` would accept the last. */
export function strangersTo([row, col]: RowAndCol): (string | null)[] {
  return [null, "text", `<${row},${col}>`];
}

/** Each operation makes a position, first `a` and then `b`, and adds it to a real table. */
export const driver: Driver<RowAndCol> = {
  start(code) {
    const Position = classIn(code);
    const table = new HashTable<Hashable>();
    const labels = new Map<Hashable, string>();
    const sketcher = new TableSketcher();
    return (cell) => {
      const readings: Record<string, string> = {};
      let subject;
      if (cell) {
        const [a] = labels.keys();
        const made = new Position(...cell);
        requireMethods(made, ["equals", "hashCode"]);
        if (a) {
          readings["a.equals(b)"] = show(a.equals(made));
          readings["b.equals(a)"] = show(made.equals(a));
          readings["same hash code"] = show(hashCodeOf(a) === hashCodeOf(made));
        } else {
          for (const stranger of strangersTo(cell))
            readings[`a.equals(${show(stranger)})`] = show(made.equals(stranger));
          readings["whole hash code"] = show(Number.isInteger(made.hashCode()));
        }
        labels.set(made, cell.join());
        table.add(made);
        subject = { label: cell.join(), hash: hashCodeOf(made), index: table.indexFor(made) };
      }
      readings["table.size()"] = show(table.size());
      const chains = readChains(
        table.capacity(),
        (index) => table.itemsIn(index),
        (item) => labels.get(item) ?? "",
      );
      return { readings, sketch: sketcher.sketch(table.capacity(), chains, subject) };
    };
  },

  /** Two cells with one hash code, from the smallest square board that has such a pair. */
  suspects(code) {
    const Position = classIn(code);
    const owners = new Map<number, RowAndCol>();
    for (let edge = 0; edge < LIMITS.boardSide; edge++) {
      for (let along = 0; along <= 2 * edge; along++) {
        const cell: RowAndCol = along < edge ? [along, edge] : [edge, along - edge];

        const hash = hashCodeOf(new Position(...cell));
        const owner = owners.get(hash);
        if (owner) return [{ size: [], operations: [owner, cell] }];
        owners.set(hash, cell);
      }
    }
    return [];
  },
};
