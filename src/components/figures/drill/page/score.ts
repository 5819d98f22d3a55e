import { drillRecord, type DrillRecord } from "../../../progress/records.ts";

const NONE: DrillRecord = { right: 0, asked: 0 };

function plus({ right, asked }: DrillRecord, isRight: boolean): DrillRecord {
  return { right: right + Number(isRight), asked: asked + 1 };
}

/** The score of this visit, which needs no storage, and the saved score of all visits. */
export class Score {
  private visit = NONE;
  private readonly record: ReturnType<typeof drillRecord>;

  constructor(slug: string) {
    this.record = drillRecord(slug);
  }

  get total(): DrillRecord {
    return this.record.read() ?? NONE;
  }

  /** The total is read afresh each time, so that two tabs add up. */
  add(isRight: boolean): void {
    this.visit = plus(this.visit, isRight);
    this.record.write(plus(this.total, isRight));
  }

  toString(): string {
    const { visit, total } = this;
    const now = visit.asked > 0 ? [`${visit.right} of ${visit.asked} right`] : [];
    const ever = total.asked > visit.asked ? [`${total.right} of ${total.asked} in all`] : [];
    return [...now, ...ever].join(" · ") || "No answers yet";
  }
}
