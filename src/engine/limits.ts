export const LIMITS = {
  taxmanOnPage: 1_000,
  taxman: 10_000,
  boardSide: 200,
  solvedSide: 50,
  puzzleBytes: 1_048_576,
  keysInFigure: 100_000,
  keyLength: 1_000,
  capacity: 20_000_000,
  rangeSize: 20_000_000,
  programSteps: 10_000,
} as const;
