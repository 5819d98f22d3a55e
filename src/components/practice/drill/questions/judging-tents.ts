import type { Random } from "../../../../engine/random.ts";
import { say, term, type Sentence } from "../../../../engine/sentence.ts";
import { checkPuzzle, type Report } from "../../../../engine/tents/check-puzzle.ts";
import { around, EIGHT_WAYS, FOUR_WAYS, type Ways } from "../../../../engine/tents/neighbours.ts";
import type { Cell } from "../../../../engine/tents/position.ts";
import { isBreach, type Rule } from "../../../../engine/tents/problems.ts";
import type { Puzzle, Rules } from "../../../../engine/tents/puzzle.ts";
import { nameOf, namesOf } from "../../../views/tents/cells.ts";
import { INTEGER, oneOf } from "../answer-forms.ts";
import type { Drill, Mistake, Question } from "../question.ts";
import { anyOf, firstFound } from "./chance.ts";
import { drawUnjudged, emptyCellNear, playedBoard } from "./tents-boards.ts";

const VERDICTS = ["solved", "unfinished", "invalid"];

/** What a reader who misses each problem has forgotten. */
const REMINDERS: Record<Rule, string> = {
  "no-trees": "A board needs a tree.",
  "tents-touch": "Look at the corners as well as the sides: tents may not touch at either.",
  "tent-without-tree": "Every tent needs a tree at one of its four sides. A corner does not count.",
  "tents-share-tree": "Under the classic rules, two tents cannot share one tree.",
  "count-exceeded": "Check the counts too: no row or column may hold more tents than its count.",
  "tree-without-tent":
    "No tent has to come down, but check that every tree has its tent. A corner does not count.",
  "count-not-met": "No tent has to come down, but a row or column is still short of its count.",
};

function mistakenVerdicts({ rules }: Puzzle, { status, problems }: Report): Mistake[] {
  const problem = problems.find(isBreach) ?? problems[0];
  const reminder = problem ? REMINDERS[problem.rule] : "";
  const allowed =
    rules === "simple"
      ? "The simple rules let two trees share a tent, and two tents share a tree."
      : "A tent may stand beside several trees, so long as they can all pair off.";
  const reasons = {
    solved: reminder,
    unfinished:
      status === "invalid"
        ? `More tents cannot mend this board. ${reminder}`
        : `No tree is waiting for a tent. ${allowed}`,
    invalid:
      status === "unfinished"
        ? "A missing tent only leaves a board unfinished. It is invalid when a tent must come down."
        : `No tents touch, and each has a tree. Trees may touch. ${allowed}`,
  };
  return Object.entries(reasons).map(([answer, why]) => ({ answer, why: [why] }));
}

function verdictQuestion(prompt: Sentence, shown: Puzzle, pitched?: Cell): Question {
  const puzzle = pitched ? { ...shown, tents: [...shown.tents, pitched] } : shown;
  return {
    prompt,
    form: oneOf(...VERDICTS),
    picture: (width) => drawUnjudged(shown, width, pitched),
    async solve() {
      const { showCheck } = await import("./tents-check.ts");
      const report = checkPuzzle(puzzle);
      const problem = report.problems.find(isBreach) ?? report.problems[0];
      return {
        answer: report.status,
        ...showCheck(puzzle, problem?.message ?? "Every rule holds, and every tree has a tent."),
        mistakes: mistakenVerdicts(puzzle, report),
      };
    },
  };
}

/** The verdict is drawn first, so that no answer is a better guess than another. */
function wholeBoard(random: Random, rules: Rules): Question {
  const wanted = anyOf(random, VERDICTS);
  const puzzle = firstFound(() => {
    const board = playedBoard(random, rules);
    return checkPuzzle(board).status === wanted && board;
  });
  return verdictQuestion(say`Judge this board by the ${rules} rules.`, puzzle);
}

function afterMove(random: Random): Question {
  const wanted = anyOf(random, VERDICTS);
  return firstFound(() => {
    const board = playedBoard(random, "simple");
    board.tents.shift();
    const cell = emptyCellNear(random, board, anyOf(random, board.trees), EIGHT_WAYS);
    if (!cell || board.tents.length === 0 || checkPuzzle(board).status !== "unfinished")
      return false;
    if (checkPuzzle({ ...board, tents: [...board.tents, cell] }).status !== wanted) return false;
    const prompt = say`You pitch a tent in the outlined cell, ${term(nameOf(cell), "tent")}. Judge the board then, by the simple rules.`;
    return verdictQuestion(prompt, board, cell);
  });
}

/** The trees that have no tent in any of these directions. */
function treesWithoutTent({ trees, tents }: Puzzle, ways: Ways): number {
  const pitched = namesOf(tents);
  return trees.filter((tree) => !around(tree, ways).some((cell) => pitched.has(nameOf(cell))))
    .length;
}

function waitingTrees(random: Random): Question {
  const puzzle = firstFound(() => {
    const board = playedBoard(random, "simple");
    if (board.tents.length > 2) board.tents.shift();
    const waiting = treesWithoutTent(board, FOUR_WAYS);
    const shortcuts = [
      treesWithoutTent(board, EIGHT_WAYS),
      board.trees.length - board.tents.length,
    ];
    return shortcuts.some((guess) => guess !== waiting) && board;
  });
  const { trees, tents } = puzzle;
  return {
    prompt: say`By the simple rules, how many trees still need a tent?`,
    form: INTEGER,
    picture: (width) => drawUnjudged(puzzle, width),
    async solve() {
      const { showCheck } = await import("./tents-check.ts");
      const waiting = checkPuzzle(puzzle).problems.filter(
        ({ rule }) => rule === "tree-without-tent",
      );
      const findings = waiting.map(({ message }) => message).join(" ");
      return {
        answer: String(waiting.length),
        ...showCheck(puzzle, findings || "Every tree has a tent beside it."),
        mistakes: [
          {
            answer: String(treesWithoutTent(puzzle, EIGHT_WAYS)),
            why: say`A tent at a tree’s corner is not beside it. Only the four sides count.`,
          },
          {
            answer: String(trees.length - tents.length),
            why: say`Trees minus tents will not do: one tent may serve two trees, or add nothing. Look beside each tree.`,
          },
          {
            answer: String(trees.length - waiting.length),
            why: say`That is how many trees have a tent already.`,
          },
        ],
      };
    },
  };
}

export const drill: Drill = {
  rules:
    "A board is invalid if two tents touch, even at a corner, or a tent has no tree at one of its sides. Otherwise it is unfinished while a tree has no tent beside it. The classic rules also want one tent to each tree, and as many in a row or column as the count at its end: too many is invalid, and too few is unfinished.",
  kinds: {
    simple: (random) => wholeBoard(random, "simple"),
    classic: (random) => wholeBoard(random, "classic"),
    afterMove,
    waitingTrees,
  },
};
