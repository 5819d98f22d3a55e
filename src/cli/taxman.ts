import { Command } from "commander";
import { taxmanDialogue } from "../engine/console/taxman-dialogue.ts";
import { converse } from "./converse.ts";

export function taxmanCommand(): Command {
  const taxman = new Command("taxman").description("the Taxman game");
  taxman
    .command("play")
    .description("play at the console, typed or piped")
    .action(() => converse(taxmanDialogue));
  return taxman;
}
