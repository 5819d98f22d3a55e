export type TaxmanStep =
  | { kind: "turn.choose" | "turn.divisors" | "turn.tax"; members: number[] }
  | { kind: "turn.earn" | "turn.pay" | "turn.retire" | "turn.retire-tax"; members: number[] }
  | { kind: "turn.forget"; members: number[] }
  | { kind: "residual.pay" | "residual.retire"; members: number[] }
  | { kind: "game.verdict"; lead: number };
