import type { TableSketch } from "../report.ts";

export type Chains = [bucket: number, labels: string[]][];

/** Numbers a table's items by their labels. A second copy of an item gets a number of its own. */
export class TableSketcher {
  private readonly labels: string[] = [];

  sketch(
    capacity: number,
    chains: Chains,
    subject?: { label: string; hash?: number },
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
      },
      labels: [...this.labels],
    };
  }
}

/** The chains of one of the engine's tables, which lists its items bucket by bucket. */
export function chainsOf<T>(
  items: T[],
  bucketOf: (item: T) => number,
  labelOf: (item: T) => string,
): Chains {
  const chains = new Map<number, string[]>();
  for (const item of items) {
    const bucket = bucketOf(item);
    chains.set(bucket, [...(chains.get(bucket) ?? []), labelOf(item)]);
  }
  return [...chains];
}
