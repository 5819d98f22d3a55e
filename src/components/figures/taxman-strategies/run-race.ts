import { say } from "../../../engine/sentence.ts";
import { replay } from "../../../engine/taxman/replay.ts";
import type { Taxman } from "../../../engine/taxman/taxman.ts";
import { listed } from "../../../engine/wording.ts";
import { group, span, text, type Mark } from "../../drawing/marks.ts";
import { isNarrow } from "../../drawing/widths.ts";
import type { Run } from "../../player/run.ts";
import { drawShares } from "../../views/taxman/draw-shares.ts";
import { PLAYERS, type Contest } from "./players.ts";

const LANE_HEIGHT = 74;

/** All the players on one board, a turn at a time. */
export function runRace({ n, games }: Contest): Run {
  const lengths = PLAYERS.map(({ name }) => games[name].length);
  return {
    length: Math.max(...lengths),
    operationEnds: [...new Set(lengths)].sort((a, b) => a - b),
    landmarks: PLAYERS.map(({ name, label }) => ({
      at: games[name].length,
      label: `${label} finishes`,
    })),
    view(at) {
      const lanes = PLAYERS.map(({ name, label }) => {
        const moves = games[name].slice(0, at);
        return { label, moves, game: replay(n, moves) };
      });
      const picks = lanes.flatMap(({ label, moves }) =>
        moves.length === at ? `${label} takes ${moves.at(-1) ?? ""}` : [],
      );
      return {
        sentence:
          at === 0
            ? say`Four players, each with a board of 1 to ${n}. Press Next to give each a turn.`
            : say`Turn ${at}: ${listed(picks)}.`,
        dwell: n > 20 ? 0.3 : 0.8,
        facts() {
          const greedy = lanes
            .slice(0, -1)
            .sort((a, b) => b.game.incomeTotal() - a.game.incomeTotal());
          return {
            winner: lanes.every(({ game }) => game.isOver()) ? greedy[0]?.label : undefined,
          };
        },
        scene: (width) => ({
          height: lanes.length * LANE_HEIGHT - 8,
          description: lanes
            .map(({ label, game }) => `${label} has ${game.incomeTotal()} to ${game.taxTotal()}.`)
            .join(" "),
          marks: lanes.map(({ label, moves, game }, lane) =>
            group(label, { x: 0, y: lane * LANE_HEIGHT }, drawLane(label, moves, game, width)),
          ),
        }),
      };
    },
  };
}

function drawLane(label: string, moves: number[], game: Taxman, width: number): Mark[] {
  const most = isNarrow(width) ? 9 : 18;
  const picks = `${moves.length > most ? "… " : ""}${moves.slice(-most).join(" ")}`;
  const score = [
    span(String(game.incomeTotal()), "strong toned tone-income"),
    span(" to "),
    span(String(game.taxTotal()), "strong toned tone-tax"),
  ];
  return [
    text(
      { x: 0, y: 10 },
      [span(label, "strong"), span(game.isOver() ? `  ${game.verdict() ?? ""}` : "", "muted")],
      "",
      15,
    ),
    text({ x: width, y: 10 }, score, "end", 15),
    drawShares(game.n, game.incomeTotal(), game.taxTotal(), { x: 0, y: 24, width, height: 10 }),
    text({ x: 0, y: 50 }, picks, "mono muted", 12),
  ];
}
