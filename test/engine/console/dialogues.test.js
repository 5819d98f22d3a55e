import { describe, expect, test } from "vitest";
import { Conversation } from "../../../src/engine/console/dialogue.ts";
import { taxmanDialogue } from "../../../src/engine/console/taxman-dialogue.ts";
import { tentsDialogue } from "../../../src/engine/console/tents-dialogue.ts";
import { parsePuzzle } from "../../../src/index.ts";

function talk(dialogue, typed, ...settings) {
  let printed = "";
  const conversation = new Conversation(dialogue((text) => (printed += text), ...settings));
  conversation.type(typed);
  return { said: printed.trim().replace(/\s+/g, " "), over: conversation.isOver() };
}

describe("Taxman", () => {
  test("a game shows each position, and the last one before and after the residual tax", () => {
    expect(talk(taxmanDialogue, "3 3")).toEqual({
      over: true,
      said: [
        "Welcome to the Taxman Game. Enter the maximum income amount:",
        "Income: [] Taxes: [] Current score: Income: 0; Taxes Paid: 0 Active numbers: [1, 2, 3]",
        "Choose a number to add as income: 3 added to income.",
        "No choices remain. Before paying residual taxes:",
        "Income: [3] Taxes: [1] Current score: Income: 3; Taxes Paid: 1 Active numbers: [2]",
        "After paying residual taxes:",
        "Income: [3] Taxes: [1, 2] Current score: Income: 3; Taxes Paid: 3 Active numbers: []",
        "You tied!",
      ].join(" "),
    });
  });

  test.each([
    ["1", /You lost!$/],
    ["2 2", /You won!$/],
    ["10001", /from 1 to 10,000\. Enter the maximum income amount:$/],
    ["6 five", /not a whole number\. Choose a number to add as income:$/],
    ["6 5 5", /already earned/],
  ])("typing %j ends in %s", (typed, ending) => {
    expect(talk(taxmanDialogue, typed).said).toMatch(ending);
  });
});

describe("Tents", () => {
  const play = (typed, text = "1 3\n0,0,O") => talk(tentsDialogue, typed, parsePuzzle(text));

  test.each([
    ["1", /solved$/, true],
    ["2 0 1 4 2", /O X - Please.* Puzzle solved! Congratulations!!!$/, true],
    ["4", /unfinished puzzle: tree missing tent! O - - Please/, false],
    ["2 0 2 4", /Invalid puzzle! Double check your tent numbers and locations!/, false],
    ["2 0 0", /Cannot add a tent \(X\) at row 0 col 0!/, false],
    ["3 0 1", /Cannot remove tent\(X\) at row 0 col 1!/, false],
    ["5", /Invalid selection! Please select what/, false],
    ["2 7 0", /col \(0-2\): Invalid row\/col selection! Please select where/, false],
    ["3 x", /row \(0-0\): Invalid row\/col selection! Please select where/, false],
  ])("typing %j says %s", (typed, said, over) => {
    expect(play(typed)).toEqual({ said: expect.stringMatching(said), over });
  });

  test("a puzzle with counts shows them under the board", () => {
    expect(play("", "2x1:_a,0,1,1").said).toMatch(/^O - Tents per row: 1 Tents per col: 0 1/);
  });
});
