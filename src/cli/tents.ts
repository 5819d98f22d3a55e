import { Command, Option } from "commander";
import { tentsDialogue } from "../engine/console/tents-dialogue.ts";
import { boardOf, checkPuzzle } from "../engine/tents/check-puzzle.ts";
import { RULE_SETS, type Puzzle, type Rules } from "../engine/tents/puzzle.ts";
import { converse } from "./converse.ts";
import { loadPuzzle } from "./load-puzzle.ts";

interface Options {
  rules?: Rules;
  json?: true;
}

export function tentsCommand(): Command {
  const tents = new Command("tents").description("the Tents puzzle");
  const onPuzzle = (name: string) =>
    tents
      .command(name)
      .argument("<puzzle>", "a file, a game ID or a link")
      .addOption(new Option("--rules <rules>", "the rules to judge by").choices(RULE_SETS));

  onPuzzle("play")
    .description("play at the console, typed or piped")
    .action(async (source: string, { rules }: Options) => {
      const puzzle = await loadPuzzle(source, rules);
      await converse((print) => tentsDialogue(print, puzzle));
    });

  onPuzzle("check")
    .description("tell whether a board is solved, and if not, why")
    .option("--json", "print the puzzle, its status and its problems as JSON")
    .action(async (source: string, { rules, json }: Options) => {
      const puzzle = await loadPuzzle(source, rules);
      console.log(json ? JSON.stringify({ ...puzzle, ...checkPuzzle(puzzle) }) : report(puzzle));
    });
  return tents;
}

function report(puzzle: Puzzle): string {
  const { status, problems } = checkPuzzle(puzzle);
  return [
    boardOf(puzzle).toString(),
    `Status: ${status} (${puzzle.rules} rules)`,
    ...problems.map(({ message }) => `- ${message}`),
  ].join("\n");
}
