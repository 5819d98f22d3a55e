import { count } from "../../engine/wording.ts";
import { find, onAction } from "../browser/dom.ts";
import { download } from "../browser/download.ts";
import { bytesOf, onFile } from "../browser/files.ts";
import {
  entriesIn,
  merge,
  MOST_BYTES,
  readBackup,
  restore,
  writeBackup,
  type Entries,
} from "./backup.ts";
import { showBadges } from "./badges.ts";

export function connectBackup(panel: HTMLElement): void {
  const undo = find(panel, "[data-action=undo-reset]", HTMLElement);
  let erased: Entries = {};

  /** `act` returns what to tell the reader. */
  function attempt(act: () => string): void {
    let outcome: string;
    try {
      outcome = act();
    } catch (error) {
      outcome =
        error instanceof RangeError
          ? error.message
          : "This browser does not let the site store anything.";
    }
    find(panel, "output", HTMLElement).textContent = outcome;
    showBadges();
  }

  function take(entries: Entries): string {
    const own = entriesIn(localStorage);
    const clashes = Object.entries(entries).filter(
      ([key, text]) => merge(key, own[key], text) !== text,
    ).length;
    restore(localStorage, entries);
    const note =
      clashes > 0
        ? ` Your own work was kept in ${count(clashes, "place")} where the two differ.`
        : "";
    return `Brought in ${count(Object.keys(entries).length, "record")}.${note}`;
  }

  onAction(panel, "export", () => {
    attempt(() => {
      const entries = entriesIn(localStorage);
      download("setpiece-progress.json", writeBackup(entries));
      return `Exported ${count(Object.keys(entries).length, "record")}.`;
    });
  });
  onFile(panel, (file) => {
    void bytesOf(file, MOST_BYTES).then((bytes) => {
      attempt(() => {
        if (bytes.length > MOST_BYTES)
          throw new RangeError("The file is larger than the limit of 5 MB.");
        return take(readBackup(new TextDecoder().decode(bytes)));
      });
    });
  });
  onAction(panel, "reset", () => {
    if (!confirm("Erase your progress, scores, saved games and code from this browser?")) return;
    attempt(() => {
      erased = { ...erased, ...entriesIn(localStorage) };
      for (const key of Object.keys(erased)) localStorage.removeItem(key);
      undo.hidden = false;
      return "Everything is erased. You can undo that until you leave this page.";
    });
  });
  onAction(panel, "undo-reset", () => attempt(() => take(erased)));
}
