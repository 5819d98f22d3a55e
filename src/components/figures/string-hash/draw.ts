import { INT_MAX, INT_MIN, withCommas } from "../../../engine/integers.ts";
import { chip } from "../../drawing/chip.ts";
import { circle, group, ORIGIN, path, rect, span, text } from "../../drawing/marks.ts";
import type { Mark, Scene } from "../../drawing/marks.ts";
import { isNarrow } from "../../drawing/widths.ts";

/** One character folded into the hash. */
export interface Fold {
  multiplier: number;
  before: number;
  code: number;
  /** The sum, if an int had no limit. */
  exact: number;
  hash: number;
}

const ROW_HEIGHT = 58;

/** Half of an emoji is a `char` too, but no font can show it. */
export function showUnit(code: number): string {
  const unit = String.fromCharCode(code);
  if (unit === " ") return "␣";
  return /[\p{Cs}\p{Cc}]/u.test(unit) ? "·" : unit;
}

/** `done` counts the characters folded in. It is one more than there are once the method returns. */
export function drawStringHash(folds: Fold[], done: number, width: number): Scene {
  const narrow = isNarrow(width);
  const perRow = Math.floor(width / 36);
  const pitch = Math.min(52, width / Math.min(perRow, folds.length || 1));
  const left = (width - pitch * Math.min(perRow, folds.length)) / 2;
  const letters = folds.map(({ code }, index) => {
    const at = {
      x: left + ((index % perRow) + 0.5) * pitch,
      y: 20 + Math.floor(index / perRow) * ROW_HEIGHT,
    };
    const state = index === done - 1 ? "lit" : index >= done && "spent";
    const label = text({ x: 0, y: 27 }, String(code), "mono middle code", 11);
    return chip(
      `letter ${index}`,
      at,
      showUnit(code),
      { width: pitch - 5, height: 32, font: 16, tone: "key", state },
      [group("code", ORIGIN, [label], { class: "muted" })],
    );
  });

  const top = Math.ceil((folds.length || 1) / perRow) * ROW_HEIGHT + 26;
  const fold = folds[done - 1];
  const hash = folds[Math.min(done, folds.length) - 1]?.hash ?? 0;
  const sum = fold
    ? [
        span(`${fold.multiplier} × `),
        span(String(fold.before), "toned tone-hash"),
        span(" + "),
        span(String(fold.code), "toned tone-key"),
        span(` = ${fold.exact}`),
      ]
    : [];
  return {
    height: top + 152,
    description: `The hash is ${hash} after ${Math.max(0, Math.min(done, folds.length))} of ${folds.length} characters.`,
    marks: [
      ...letters,
      group("sum", { x: width / 2, y: top }, [
        text(ORIGIN, sum, "mono middle strong", narrow ? 13.5 : 17),
        text(
          { x: 0, y: 22 },
          fold && fold.exact !== fold.hash ? "too large for an int: keep the low 32 bits" : "",
          "middle toned tone-bad strong",
        ),
      ]),
      chip("hash", { x: width / 2, y: top + 58 }, done < 0 ? "hash" : String(hash), {
        width: 160,
        height: 36,
        font: 19,
        tone: "hash",
        state: done < 0 ? "spent" : done > folds.length && "lit",
      }),
      group("range", { x: 0, y: top + 108 }, drawRange(hash, width)),
    ],
  };
}

/** Where the hash lies among all the ints. */
function drawRange(hash: number, width: number): Mark[] {
  const x = 7 + ((hash - INT_MIN) / 2 ** 32) * (width - 14);
  return [
    rect({ x: 0, y: -4, width, height: 8 }, "track", 4),
    path("tick")`M${width / 2},-7v14`,
    circle({ x, y: 0 }, 7, "toned tone-hash"),
    text({ x: 0, y: 22 }, withCommas(INT_MIN), "caption"),
    text({ x: width / 2, y: 22 }, "0", "caption middle"),
    text({ x: width, y: 22 }, withCommas(INT_MAX), "caption end"),
  ];
}
