export type GeneratorName = "union" | "intersection" | "minus";

export type SetStep =
  | { kind: `${GeneratorName}.create` }
  | { kind: `${GeneratorName}.offer`; member: number; added: boolean }
  | { kind: `${GeneratorName}.return` }
  | { kind: "insert.present" | "insert.add"; member: number }
  | { kind: "remove.absent" | "remove.drop"; member: number };
