import { LIMITS } from "../../../../engine/limits.ts";
import { formatPuzzle, type PuzzleFormat } from "../../../../engine/tents/format-puzzle.ts";
import { PuzzleError } from "../../../../engine/tents/formats/puzzle-error.ts";
import { parsePuzzle } from "../../../../engine/tents/parse-puzzle.ts";
import { copyFrom } from "../../../browser/copy.ts";
import { find, onAction, onSubmit, setAvailable } from "../../../browser/dom.ts";
import { download } from "../../../browser/download.ts";
import { bytesOf, onFile } from "../../../browser/files.ts";
import type { TentsGame } from "../game.ts";

export function connectFiles(game: TentsGame): void {
  connectImport(game);
  connectExport(game);
}

/** Files are handed to the reader as bytes, exactly as the command line hands them. */
function connectImport(game: TentsGame): void {
  const { root } = game.figure;
  const form = find(root, ".import", HTMLFormElement);
  const outcome = find(form, "output", HTMLElement);

  function open(input: string | Uint8Array): void {
    try {
      const puzzle = parsePuzzle(input);
      game.present(puzzle);
      outcome.textContent = `Opened a board of ${puzzle.rows} × ${puzzle.cols}, under the ${puzzle.rules} rules.`;
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      outcome.textContent = `Not opened: ${error.message}`;
      game.figure.complain(outcome.textContent);
    }
  }
  onSubmit(form, () => open(find(form, "textarea", HTMLTextAreaElement).value));
  onFile(root, (file) => void bytesOf(file, LIMITS.puzzleBytes).then(open));
  root.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (text && !(event.target as Element).matches("input, textarea")) open(text);
  });
}

function connectExport(game: TentsGame): void {
  const panel = find(game.figure.root, ".export", HTMLElement);
  const format = find(panel, "select", HTMLSelectElement);
  const field = find(panel, "textarea", HTMLTextAreaElement);
  const outcome = find(panel, "output", HTMLElement);
  const drawer = panel.closest("details");

  function write(): void {
    if (!drawer?.open) return;
    [field.value, outcome.textContent] = ["", ""];
    try {
      field.value = formatPuzzle(game.board(), format.value as PuzzleFormat);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      outcome.textContent = error.message;
    }
    for (const action of ["copy", "download"]) setAvailable(panel, action, field.value !== "");
  }
  format.addEventListener("change", write);
  drawer?.addEventListener("toggle", write);
  game.figure.player.onMove(write);
  write();

  onAction(panel, "copy", () => void copyFrom(field).then((said) => (outcome.textContent = said)));
  onAction(panel, "download", () => download("puzzle.txt", `${field.value}\n`));
}
