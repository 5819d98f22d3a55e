import { parseWholeNumber, withCommas } from "../integers.ts";
import { LIMITS } from "../limits.ts";
import type { SetOfInt } from "../sets/set-of-int.ts";
import { sumOf } from "../taxman/arithmetic.ts";
import { Taxman } from "../taxman/taxman.ts";
import type { Dialogue, Print } from "./dialogue.ts";

/** The course's Taxman program. */
export function* taxmanDialogue(print: Print, largestN: number = LIMITS.taxman): Dialogue {
  print("Welcome to the Taxman Game.\n");
  const game = new Taxman(yield* askForN(print, largestN));

  while (!game.isOver()) {
    print(describe(game.getIncome(), game.getTaxes(), game.getActive()));
    yield* playTurn(print, game);
  }

  const residual = game.getResidual();
  print("\nNo choices remain.\n\nBefore paying residual taxes:");
  print(describe(game.getIncome(), game.getTaxes().minus(residual), residual));
  print("\nAfter paying residual taxes:");
  print(describe(game.getIncome(), game.getTaxes(), game.getActive()));
  print(`\nYou ${String(game.verdict())}!\n`);
}

function* askForN(print: Print, largestN: number): Dialogue<number> {
  for (;;) {
    print("Enter the maximum income amount: ");
    const n = parseWholeNumber(yield);
    if (n !== undefined && n >= 1 && n <= largestN) return n;
    print(`The amount must be a whole number from 1 to ${withCommas(largestN)}.\n`);
  }
}

function* playTurn(print: Print, game: Taxman): Dialogue {
  for (;;) {
    print("Choose a number to add as income: ");
    const k = parseWholeNumber(yield) ?? NaN;
    const choice = game.choose(k);
    if (choice.legal) {
      print(`${k} added to income.\n`);
      return;
    }
    print(`${choice.message}\n`);
  }
}

function describe(income: SetOfInt, taxes: SetOfInt, active: SetOfInt): string {
  return `
Income: ${income.toString()}
Taxes: ${taxes.toString()}
Current score: Income: ${sumOf(income)}; Taxes Paid: ${sumOf(taxes)}
Active numbers: ${active.toString()}
`;
}
