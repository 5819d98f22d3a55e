import { expect, test } from "vitest";
import { Conversation } from "../../../src/engine/console/dialogue.ts";
import { taxmanDialogue } from "../../../src/engine/console/taxman-dialogue.ts";
import { runModels } from "../../support/java/model-steps.js";

const wordsOf = (text) => text.match(/\S+/g);

test.each([
  ["the handout's game", "18 17 15 14 12 18 16"],
  ["a game that is over at once", "1"],
  ["a tie", "3 3"],
  ["each refusal", "6 x 0 7 1 5 5 1 3 4 6"],
])("PlayTaxman prints what the engine's console does for %s", (_, typed) => {
  let printed = "";
  new Conversation(taxmanDialogue((text) => (printed += text))).type(typed);
  const input = `${typed.replaceAll(" ", "\n")}\n`;
  expect(wordsOf(runModels("PlayTaxman", { input }))).toEqual(wordsOf(printed));
});

test("PlayTaxman asks again for an amount that makes no game", () => {
  const printed = runModels("PlayTaxman", { input: "many\n0\n1\n" });
  expect(printed).toMatch(/not a whole number.*at least 1.*You lost!/s);
});
