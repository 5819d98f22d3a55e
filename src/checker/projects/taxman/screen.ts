// Reads the facts in what a game prints between two typed lines, whatever its spacing and its other words.

export const FACTS = ["income", "taxes", "active", "income total", "tax total"] as const;
export type Fact = (typeof FACTS)[number];

/** Each showing of each fact, in order. A set is written as `[1, 2]`, sorted. */
export type Screen = Record<Fact, string[]> & { verdict?: string };

const setCalled = (label: string) =>
  new RegExp(
    `(?<![a-z][ \\t]*)(?:current |your |final )?${label}\\s*[:=]?\\s*[[{]([-\\d\\s,]*)[\\]}]`,
    "gi",
  );
const scoreCalled = (label: string) =>
  new RegExp(`score[^]{0,60}?${label}\\s*[:=]\\s*(-?\\d+)`, "gi");

const PATTERNS: Record<Fact, RegExp> = {
  income: setCalled("income"),
  taxes: setCalled("tax(?:es)?"),
  active: setCalled("active(?:\\s*numbers)?"),
  "income total": scoreCalled("income"),
  "tax total": scoreCalled("tax(?:es)?(?:\\s*paid)?"),
};

const VERDICTS = {
  won: /\byou\s+(have\s+)?(won|win)\b/i,
  lost: /\byou\s+(have\s+)?(lost|lose)\b/i,
  tied: /\b(tied?|draw)\b/i,
};

export const numbersIn = (text = "") => (text.match(/-?\d+/g) ?? []).map(Number);
export const writeSet = (numbers: number[]) => `[${numbers.toSorted((a, b) => a - b).join(", ")}]`;

export function readScreen(text: string): Screen {
  const showings = (fact: Fact) =>
    Array.from(text.matchAll(PATTERNS[fact]), ([, found = ""]) =>
      fact.endsWith("total") ? found : writeSet(numbersIn(found)),
    );
  const facts = Object.fromEntries(FACTS.map((fact) => [fact, showings(fact)])) as Record<
    Fact,
    string[]
  >;
  return {
    ...facts,
    verdict: Object.entries(VERDICTS).find(([, pattern]) => pattern.test(text))?.[0],
  };
}
