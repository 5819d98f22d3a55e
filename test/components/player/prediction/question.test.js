import { expect, test } from "vitest";
import { runTaxman } from "../../../../src/components/figures/taxman/run.ts";
import { questionFor } from "../../../../src/components/player/prediction/question.ts";

const run = runTaxman({ n: 6, moves: [5, 6] });
const ask = (settings) =>
  questionFor(run, {
    at: 0,
    fact: "tax",
    prompt: "?",
    answers: { "[1]": "", "[2, 3]": "" },
    ...settings,
  });

test("the right answer is whatever the engine does next", () => {
  expect(ask({})).toMatchObject({ answer: "[1]", until: 3 });
  expect(ask({ at: 7 })).toMatchObject({ answer: "[2, 3]", until: 10 });
});

test("a question that the engine cannot settle, or settles otherwise, stops the build", () => {
  expect(() => ask({ fact: "colour" })).toThrow('settles the fact "colour"');
  expect(() => ask({ answers: { "[5]": "" } })).toThrow(
    'with "[1]", which is not among its answers',
  );
});
