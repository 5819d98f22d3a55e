import { LIMITS } from "../../../../engine/limits.ts";
import { PuzzleError } from "../../../../engine/tents/formats/puzzle-error.ts";
import { parsePuzzle } from "../../../../engine/tents/parse-puzzle.ts";
import type { Puzzle } from "../../../../engine/tents/puzzle.ts";
import { find, onSubmit } from "../../../browser/dom.ts";
import { bytesOf, onFile } from "../../../browser/files.ts";
import type { TentsGame } from "../game.ts";

/** Files are handed to the reader as bytes, exactly as the command line hands them. */
export function connectImport(game: TentsGame): void {
  const { root, scenarios, messages } = game.figure;
  const form = find(root, ".import", HTMLFormElement);
  const outcome = find(form, "output", HTMLElement);
  let opened: Puzzle | undefined;

  function open(input: string | Uint8Array): void {
    outcome.textContent = "";
    try {
      opened = typeof input === "string" ? parsePasted(input) : parsePuzzle(input);
      game.present(opened);
      outcome.textContent = `Opened a board of ${opened.rows} × ${opened.cols}, under the ${opened.rules} rules.`;
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      messages.complain(`Not opened: ${error.message}`);
    }
  }

  onSubmit(form, () => open(find(form, "textarea", HTMLTextAreaElement).value));
  onFile(root, (file) => void bytesOf(file, LIMITS.puzzleBytes).then(open));
  root.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (text && !(event.target as Element).matches("input, textarea")) open(text);
  });
  scenarios.onShow(({ puzzle }) => {
    if (puzzle !== opened) outcome.textContent = "";
  });
}

/** Stray text such as `---` is a valid picture of an empty board, but nobody means it as one. */
function parsePasted(text: string): Puzzle {
  const puzzle = parsePuzzle(text);
  if (puzzle.trees.length > 0) return puzzle;
  throw new PuzzleError("There is no tree in that text. For an empty board, use “Edit the board”.");
}
