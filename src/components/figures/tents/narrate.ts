import { say, term, type Sentence } from "../../../engine/sentence.ts";
import type { Report } from "../../../engine/tents/check-puzzle.ts";
import type { Cell } from "../../../engine/tents/position.ts";
import { isBreach, STATUSES, statusOf, type Problem } from "../../../engine/tents/problems.ts";
import { DEFAULT_TENT } from "../../../engine/tents/puzzle.ts";
import type { Tone } from "../../../engine/tone.ts";
import { count } from "../../../engine/wording.ts";
import { narrateTable } from "../../replays/table/narrate.ts";
import type { ChainsModel } from "../../views/chains/model.ts";
import { nameOf } from "../../views/tents/cells.ts";
import type { BoardStep, GameStep } from "./record.ts";
import type { Move } from "./scenario.ts";

const at = (cell: Cell, tone?: Tone) => term(nameOf(cell), tone);

/** A message from the engine, with each cell that it names set as code. */
export function withCells(message: string): Sentence {
  return message.split(/(<\d+,\d+>)/).map((part, index) => (index % 2 === 1 ? term(part) : part));
}

/** A move as a player sees it, with the first rule that the board then breaks. */
export function narrateMove(move: Move | undefined, { status, problems }: Report): Sentence {
  if (!move || move.action === "check")
    return say`Choose a cell to pitch a tent, or a tent to take it down.`;
  const deed =
    "cell" in move
      ? `${move.action === "pitch" ? "Pitched a tent" : "Took down the tent"} at ${nameOf(move.cell)}.`
      : `${move.action === "grass" ? "Laid" : "Cleared"} grass on ${count(move.cells.length, "cell")}.`;
  return withCells(
    `${deed} ${status === "solved" ? "The puzzle is solved!" : (problems.find(isBreach)?.message ?? "")}`.trim(),
  );
}

export function narrateGameStep({ board, table: step }: GameStep, table: ChainsModel): Sentence {
  if (board) return narrateBoard(board, table);
  return step ? narrateTable(step, table) : [];
}

function narrateBoard(step: BoardStep, table: ChainsModel): Sentence {
  switch (step.kind) {
    case "board.set":
      return say`To pitch a tent, the board adds the key ${at(step.cell, "tent")} to its map.`;
    case "board.remove":
      return say`To take the tent down, the board removes the key ${at(step.cell, "tent")} from its map.`;
    case "board.lookup":
      return say`Is there a ${step.symbol === DEFAULT_TENT ? "tent" : "tree"} at ${at(step.cell)}? ${answer(step.found, table)}`;
    case "check.spacing":
      return say`Does another tent touch the one at ${at(step.cell, "tent")}? Probe the cells around it, corners too.`;
    case "check.tent":
      return say`Is a tree beside the tent at ${at(step.cell, "tent")}? Probe its sides until one says yes.`;
    case "check.tree":
      return say`Is a tent beside the tree at ${at(step.cell, "tree")}? Probe its sides until one says yes.`;
    case "check.options":
      return say`Which trees could the tent at ${at(step.cell, "tent")} belong to? Probe all its sides.`;
    case "check.pairing":
      return say`At best, the trees and tents make ${count(step.pairs.length, "pair")}.`;
    case "check.done":
      return conclude(step.problems);
  }
}

function answer(found: boolean, { activeKey, array, item }: ChainsModel): Sentence {
  const bucket = say`bucket ${term(activeKey?.index ?? "", "bucket")}`;
  const chain = array.chain(activeKey?.index ?? 0);
  const stored = activeKey?.match;
  if (found) return say`Yes: ${bucket} has that key, with that value.`;
  if (stored !== undefined)
    return say`No: ${bucket} has that key, but its value is a ${item(stored).tone}.`;
  if (chain.length === 0) return say`No: ${bucket} is empty, so the cell is too.`;
  return say`No: ${bucket} holds only other keys, so the cell is empty.`;
}

function conclude(problems: Problem[]): Sentence {
  const status = statusOf(problems);
  const reason = (problems.find(isBreach) ?? problems[0])?.message ?? "Every rule holds.";
  return say`${term("checkStatus")} returns ${STATUSES.indexOf(status)}: ${status.replace("-", " ")}. ${withCells(reason)}`;
}
