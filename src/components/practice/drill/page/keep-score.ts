import { onStorageChange } from "../../../browser/storage.ts";
import type { AnyFigure } from "../../../player/figure.ts";
import { connectSavedWork } from "../../../player/saving/saved-work.ts";
import { checkDrillRecord } from "../../progress/drill-record.ts";
import type { Score } from "./score.ts";

interface ScoreHandlers {
  show: () => void;
  /** Goes to the first question that the score has no answer for. */
  resume: () => void;
}

/** Offers any other score that is kept, as from an import. */
export function keepScore(figure: AnyFigure, score: Score, { show, resume }: ScoreHandlers): void {
  function catchUp(): void {
    score.catchUp();
    show();
  }

  catchUp();
  onStorageChange(catchUp);
  connectSavedWork(figure, score.draft, {
    loadDescriber: () => (text) => {
      const { right, asked } = checkDrillRecord(JSON.parse(text));
      return `a score of ${right} of ${asked}`;
    },
    switchTo(version) {
      score.draft.replace(version);
      resume();
    },
  });
}
