import { Command } from "commander";
import { taxmanDialogue } from "../engine/console/taxman-dialogue.ts";
import { LIMITS } from "../engine/limits.ts";
import { solveTaxman, type Solution } from "../solvers/taxman/solve-taxman.ts";
import { converse } from "./converse.ts";
import { secondsOption, wholeNumber, wholeNumbers } from "./options.ts";

interface SolveOptions {
  after: number[];
  seconds: number;
  json?: true;
}

export function taxmanCommand(): Command {
  const taxman = new Command("taxman").description("the Taxman game");
  taxman
    .command("play")
    .description("play at the console, typed or piped")
    .action(() => converse(taxmanDialogue));
  taxman
    .command("solve")
    .description("find the best game")
    .argument("<n>", "the largest number", wholeNumber(1, LIMITS.taxmanOnPage))
    .option("--after <moves>", "the picks made so far, such as 17,15", wholeNumbers, [])
    .addOption(secondsOption())
    .option("--json", "print the result as JSON")
    .action((n: number, { after, seconds, json }: SolveOptions) => {
      const solution = solveTaxman(n, { after, milliseconds: 1000 * seconds });
      console.log(json ? JSON.stringify(solution) : report(n, solution));
    });
  return taxman;
}

function report(n: number, { income, moves, proved, upperBound }: Solution): string {
  return [
    `Moves: ${moves.join(", ") || "none"}`,
    `Income: ${income}; Taxes Paid: ${(n * (n + 1)) / 2 - income}`,
    proved
      ? "This is proved to be the best."
      : `Time ran out. No game earns more than ${upperBound}.`,
  ].join("\n");
}
