import { withCommas } from "../../../engine/integers.ts";
import { listed } from "../../../engine/wording.ts";
import { group, keyed, ORIGIN, path, span, text } from "../../drawing/marks.ts";
import type { Mark, Scene } from "../../drawing/marks.ts";
import { isNarrow } from "../../drawing/widths.ts";
import { drawShares } from "../../views/taxman/draw-shares.ts";
import { drawTiles, layOutTiles } from "../../views/taxman/draw-tiles.ts";
import { total, type Preview, type TaxmanModel } from "../../views/taxman/model.ts";
import { drawSets } from "./draw-sets.ts";
import { verdictOf, written } from "./narrate.ts";

const SCORE_HEIGHT = 58;
const NOTE_HEIGHT = 46;

export function drawTaxman(
  frame: TaxmanModel,
  width: number,
  legal: ReadonlySet<number>,
  {
    preview,
    hinted = [],
    player = "You",
  }: { preview?: Preview; hinted?: number[]; player?: string },
): Scene {
  const room = { x: 0, y: SCORE_HEIGHT + NOTE_HEIGHT, width, height: isNarrow(width) ? 180 : 198 };
  const board = layOutTiles(frame.n, room);
  const setsTop = room.y + board.height + 14;
  const sets = drawSets(frame, { ...room, y: setsTop }, (k) => board.placeOf(k));
  return {
    height: setsTop + sets.height,
    description: `Taxman on 1 to ${frame.n}. Income ${total(frame.income)}, taxes ${total(frame.taxes)}.`,
    marks: [
      drawScore(frame, width, player),
      group(
        "note",
        { x: width / 2, y: SCORE_HEIGHT + 10 },
        drawNote(frame, width, player, preview),
      ),
      group("board", ORIGIN, drawTiles(frame, board, legal, { preview, hinted })),
      keyed("divider", path("rule")`M0,${setsTop - 6}h${width}`),
      ...sets.marks,
    ],
  };
}

function drawScore({ n, income, taxes }: TaxmanModel, width: number, player: string): Mark {
  const score = (members: number[], tone: string) =>
    span(withCommas(total(members)), `score toned tone-${tone}`);
  return group("score", ORIGIN, [
    text({ x: 0, y: 12 }, [span(`${player}  `, "strong"), score(income, "income")], ""),
    text({ x: width, y: 12 }, [score(taxes, "tax"), span("  Taxman", "strong")], "end"),
    text({ x: width / 2, y: 18 }, "half", "caption middle"),
    drawShares(n, total(income), total(taxes), { x: 0, y: 32, width, height: 10 }),
  ]);
}

/** Two lines above the board: the preview of a pick, the verdict, or the turn's variables. */
function drawNote(frame: TaxmanModel, width: number, player: string, preview?: Preview): Mark[] {
  const most = isNarrow(width) ? 5 : 9;
  const lines = (first: Mark[], second: Mark[] = []) => [
    text({ x: 0, y: second.length > 0 ? 0 : 9 }, first, "middle"),
    text({ x: 0, y: 19 }, second, "middle"),
  ];
  const toned = (content: string | number, tone: string) =>
    span(String(content), `strong toned tone-${tone}`);

  if (frame.lead !== undefined) {
    const tone = frame.lead > 0 ? "income" : "tax";
    return lines([span(`${player} ${verdictOf(frame.lead)}!`, `score toned tone-${tone}`)]);
  }
  if (preview?.refusal !== undefined) return lines([span(preview.refusal, "muted")]);
  if (preview) {
    return lines(
      [
        span("Take "),
        toned(preview.k, "income"),
        span(" and pay "),
        toned(listed(preview.tax, most), "tax"),
        span(preview.tax.length > 1 ? `, worth ${total(preview.tax)}` : ""),
      ],
      preview.stranded.length > 0
        ? [span("That strands "), toned(listed(preview.stranded, most), "bucket")]
        : [span("That strands nothing", "muted")],
    );
  }
  const local = (name: string, members: number[] | undefined, tone: string) =>
    members
      ? [
          span(` ${name} `, "mono muted"),
          span(`${written(members, most)} `, `mono strong toned tone-${tone}`),
        ]
      : [];
  if (frame.choice === undefined) return [];
  return [
    text(
      ORIGIN,
      [...local("choice", [frame.choice], "income"), ...local("tax", frame.tax, "tax")],
      "middle",
    ),
    text({ x: 0, y: 19 }, local("divisors", frame.divisors, "garbage"), "middle"),
  ];
}
