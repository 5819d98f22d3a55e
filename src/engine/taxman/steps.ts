export type TaxmanStep =
  | { kind: "turn.choose" | "turn.divisors" | "turn.tax"; members: number[] }
  | { kind: "turn.earn" | "turn.pay" | "turn.retire"; members: number[] }
  | { kind: "residual.pay" | "residual.retire"; members: number[] }
  | { kind: "game.verdict"; lead: number };
