export const GENERATORS = ["union", "intersection", "minus"] as const;
export type GeneratorName = (typeof GENERATORS)[number];

export type SetStep =
  | { kind: `${GeneratorName}.create` }
  /** `size` is that of the result, once the member has been dealt with. */
  | { kind: "union.offer"; member: number; size: number }
  | { kind: "intersection.offer" | "minus.offer"; member: number; isShared: boolean; size: number }
  | { kind: `${GeneratorName}.return` }
  | { kind: "insert.present" | "insert.add"; member: number }
  | { kind: "remove.absent" | "remove.drop"; member: number };
