import { expect } from "vitest";

/** What only code would have in it: a symbol, a call, a name in camel case or a telling keyword. */
const LOOKS_LIKE_CODE =
  /[{}=<>+&|!#"]|\w\(|[a-z][A-Z]|\b(?:null|int|boolean|void|var|final|static|String|Integer)\b/;

/** A message or a label is short, and has its code, and only whole pieces of it, in backticks. */
export function expectWellWorded({ message, quickFix }) {
  expect(message.length, message).toBeLessThanOrEqual(180);
  for (const text of [message, quickFix?.label ?? ""]) {
    const prose = text.replace(/`[^`]+`/g, "…");
    expect(prose).not.toContain("`");
    expect(prose).not.toMatch(LOOKS_LIKE_CODE);
  }
}

export const fixed = (source, { from, to, insert }) =>
  source.slice(0, from) + insert + source.slice(to);
