import type { TableSketch } from "../report.ts";

/** Far more than any trial needs. A table that has run away is not searched to its end. */
const MOST_BUCKETS_READ = 2000;
const LONGEST_CHAIN_READ = 100;

type Chains = [bucket: number, labels: string[]][];

/** Numbers a table's items by their labels. A second copy of an item gets a number of its own. */
export class TableSketcher {
  private readonly labels: string[] = [];

  sketch(
    capacity: number,
    chains: Chains,
    subject?: { label: string; hash?: number; index?: number },
  ): TableSketch {
    const latest = new Map<string, number>();
    const numberOf = (label: string) => {
      const known = this.labels.indexOf(label, (latest.get(label) ?? -1) + 1);
      const item = known < 0 ? this.labels.push(label) - 1 : known;
      latest.set(label, item);
      return item;
    };
    const numbered = chains.map(([bucket, labels]): [number, number[]] => [
      bucket,
      labels.map(numberOf),
    ]);
    return {
      kind: "table",
      capacity,
      chains: numbered,
      subject: subject && {
        item: latest.get(subject.label) ?? numberOf(subject.label),
        hash: subject.hash,
        index: subject.index,
      },
      labels: [...this.labels],
    };
  }
}

/** The labels of each bucket's items. */
export function readChains<T>(
  capacity: number,
  itemsIn: (index: number) => Iterable<T>,
  labelOf: (item: T) => string,
): Chains {
  const chains: Chains = [];
  for (let index = 0; index < Math.min(capacity, MOST_BUCKETS_READ); index++) {
    const labels: string[] = [];
    for (const item of itemsIn(index)) {
      if (labels.push(labelOf(item)) === LONGEST_CHAIN_READ) break;
    }
    if (labels.length > 0) chains.push([index, labels]);
  }
  return chains;
}
