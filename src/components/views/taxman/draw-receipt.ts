import { withCommas } from "../../../engine/integers.ts";
import { listed } from "../../../engine/wording.ts";
import { group, ORIGIN, path, text, type Box, type Mark } from "../../drawing/marks.ts";
import { total, type GameModel } from "./model.ts";

type Line = [words: string, amount?: string, tone?: string];

const TOOTH = 10;

/** What a pick would cost while it is pointed at, and otherwise what the last one did cost. */
function linesOf({ preview, turns, residual }: GameModel): { heading: string; lines: Line[] } {
  if (preview?.refusal !== undefined)
    return { heading: `Not ${preview.k}`, lines: [["It cannot be taken."]] };
  const turn = preview ? { pick: preview.k, tax: preview.tax } : turns.at(-1);
  if (!turn) return { heading: "Receipt", lines: [["Choose a number."], ["I take its divisors."]] };

  const owed = (name: string, members: number[]): Line => [
    `${name} ${listed(members, 3)}`,
    withCommas(total(members)),
    "tax",
  ];
  const lines: Line[] = [[`Take ${turn.pick}`, `+${turn.pick}`, "income"], owed("Pay", turn.tax)];
  if (preview && preview.stranded.length > 0)
    lines.push([`Strands ${listed(preview.stranded, 3)}`, "", "bucket"]);
  if (residual && residual.length > 0) lines.push(["The rest", withCommas(total(residual)), "tax"]);
  return { heading: preview ? "If you take it" : `Turn ${turns.length}`, lines };
}

/** A slip of paper. One that is wider than it is tall has its lines side by side. */
export function drawReceipt(game: GameModel, { width, height, ...corner }: Box): Mark {
  const { heading, lines } = linesOf(game);
  const isStrip = height < 70;
  const teeth = Math.round(width / TOOTH);
  const half = width / teeth / 2;
  const outline = `M0,0H${width}V${height - 4}${`l${-half},4l${-half},-4`.repeat(teeth)}z`;

  const rows = lines.flatMap(([words, amount = "", tone], row) => {
    const [x, y] = isStrip
      ? [row < 2 ? 10 : width / 2 + 14, 14 + (row % 2) * 18]
      : [10, 44 + row * 20];
    const right = isStrip && row < 2 ? width / 2 + 2 : width - 10;
    const colour = tone ? `strong toned tone-${tone}` : "muted";
    return [
      text({ x, y }, words, amount === "" ? colour : "", isStrip ? 12 : 13),
      text({ x: right, y }, amount, `mono end ${colour}`, 13),
    ];
  });
  return group(
    "receipt",
    corner,
    [
      { tag: "path", attributes: { d: outline, class: "paper" } },
      isStrip
        ? text({ x: width - 10, y: 32 }, heading, "caption end")
        : text({ x: width / 2, y: 15 }, heading, "middle strong"),
      !isStrip && path("perforation")`M8,29H${width - 8}`,
      group("lines", ORIGIN, rows),
    ],
    { class: "receipt" },
  );
}
