import type { Random } from "../../../../engine/random.ts";
import { say, term, type Sentence } from "../../../../engine/sentence.ts";
import { SetOfInt } from "../../../../engine/sets/set-of-int.ts";
import { properDivisorsOf, sumOf } from "../../../../engine/taxman/arithmetic.ts";
import { Taxman } from "../../../../engine/taxman/taxman.ts";
import { listed } from "../../../../engine/wording.ts";
import { ORIGIN, type Scene } from "../../../drawing/marks.ts";
import { isNarrow } from "../../../drawing/widths.ts";
import { withoutTargets } from "../../../drawing/without-targets.ts";
import { runTaxman } from "../../../figures/taxman/run.ts";
import { gameAfter } from "../../../figures/taxman/scenario.ts";
import { drawTiles, layOutTiles } from "../../../views/taxman/draw-tiles.ts";
import { INTEGER, SET, type AnswerForm } from "../answer-forms.ts";
import type { Drill, Question } from "../question.ts";
import { replayOf } from "../runs.ts";
import { anyOf, firstFound } from "./chance.ts";

/** A game under way, and the move that is asked about. */
interface Turn {
  moves: number[];
  k: number;
  before: Taxman;
  after: Taxman;
  tax: SetOfInt;
}

interface Wording {
  prompt: Sentence;
  form: AnswerForm;
  answer: SetOfInt | number;
  working: Sentence;
  mistakes: [answer: SetOfInt | number, why: Sentence][];
}

/** Any turn that suits, from random games on no more than `largest` numbers. */
function turnWhere(random: Random, largest: number, suits: (turn: Turn) => boolean): Turn {
  return firstFound(() => {
    const n = random.between(8, largest);
    const turns: Turn[] = [];
    let [moves, before]: [number[], Taxman] = [[], new Taxman(n)];
    while (!before.isOver()) {
      const k = anyOf(random, [...before.legalChoices()]);
      const after = gameAfter({ n, moves: [...moves, k] });
      turns.push({ moves, k, before, after, tax: before.taxOn(k) });
      [moves, before] = [[...moves, k], after];
    }
    return random.pick(turns.filter(suits));
  });
}

function turnQuestion({ moves, k, before }: Turn, wording: Wording): Question {
  const { prompt, form, answer, working, mistakes } = wording;
  return {
    prompt: say`You choose ${term(k, "income")}. ${prompt}`,
    form,
    picture: (width) => drawGame(before, width),
    solve() {
      const run = runTaxman({ n: before.n, moves: [...moves, k] });
      return {
        answer: answer.toString(),
        working,
        mistakes: mistakes.map(([wrong, why]) => ({ answer: wrong.toString(), why })),
        replay: replayOf(run, run.operationEnds[moves.length - 1] ?? 0),
      };
    },
  };
}

/** Every active tile looks alike, where the game would show which of them can be chosen. */
function drawGame(game: Taxman, width: number): Scene {
  const [active, income, taxes] = [
    [...game.getActive()],
    [...game.getIncome()],
    [...game.getTaxes()],
  ];
  const frame = { n: game.n, active, income, taxes, changed: [] };
  const layout = layOutTiles(game.n, { ...ORIGIN, width, height: isNarrow(width) ? 150 : 140 });
  const named = (members: number[]) => members.join(", ") || "none";
  return withoutTargets({
    height: layout.height,
    description: `Taxman on 1 to ${game.n}. Active: ${named(active)}. Earned: ${named(income)}. Taxed: ${named(taxes)}.`,
    marks: drawTiles(frame, layout, new Set(active), { hinted: [] }),
  });
}

const written = (set: SetOfInt) => term(set.toString());
const goesOn = ({ after }: Turn) => !after.isOver();

function taxOnMove(random: Random): Question {
  const turn = turnWhere(random, 20, (each) => each.moves.length > 0 && goesOn(each));
  const { k, tax, before } = turn;
  const divisors = properDivisorsOf(k);
  const multiples = [...before.getActive()].filter((other) => other > k && other % k === 0);
  return turnQuestion(turn, {
    prompt: say`Which numbers does the Taxman take?`,
    form: SET,
    answer: tax,
    working: say`The proper divisors of ${k} are ${written(divisors)}, and the tax is those that are still active.`,
    mistakes: [
      [
        divisors,
        say`He cannot take ${listed([...divisors.minus(tax)])}: a number leaves the game only once.`,
      ],
      [
        tax.union(SetOfInt.of(k)),
        say`${k} itself is your income. He takes only its proper divisors.`,
      ],
      [SetOfInt.of(Math.max(...tax)), say`He takes every active divisor, not just the largest.`],
      [SetOfInt.of(...multiples), say`He takes the divisors of your number, not its multiples.`],
    ],
  });
}

function activeAfterMove(random: Random): Question {
  const turn = turnWhere(random, 12, (each) => each.moves.length > 0 && goesOn(each));
  const { k, tax, before, after } = turn;
  const active = before.getActive();
  return turnQuestion(turn, {
    prompt: say`Which numbers are active afterwards?`,
    form: SET,
    answer: after.getActive(),
    working: say`${k} and its tax, ${written(tax)}, leave ${term("active", "active")}. The rest stay.`,
    mistakes: [
      [active.minus(SetOfInt.of(k)), say`The tax leaves the game too.`],
      [active.minus(tax), say`${k} is income now, so it is no longer active.`],
      [
        after.legalChoices(),
        say`Those can still be chosen. A number with no divisor left stays active all the same.`,
      ],
    ],
  });
}

function choicesAfterMove(random: Random): Question {
  const turn = turnWhere(random, 14, goesOn);
  const { k, tax, before, after } = turn;
  const legal = after.legalChoices();
  const stranded = before.strandedBy(k);
  const reasons = [...legal].map((choice) => `${choice} has ${Math.max(...after.taxOn(choice))}`);
  return turnQuestion(turn, {
    prompt: say`Which numbers could you choose on the turn after that?`,
    form: SET,
    answer: legal,
    working: say`Once ${k} and ${written(tax)} have gone, a pick still needs an active proper divisor: ${listed(reasons, 8)}.`,
    mistakes: [
      [
        after.getActive(),
        say`Those are all active, but you may not choose one that would pay no tax.`,
      ],
      [
        legal.union(stranded),
        say`This pick leaves ${listed([...stranded])} with no active divisor.`,
      ],
    ],
  });
}

function strandedByMove(random: Random): Question {
  const turn = turnWhere(
    random,
    16,
    (each) => goesOn(each) && !each.before.strandedBy(each.k).isEmpty(),
  );
  const { k, tax, before, after } = turn;
  const stranded = before.strandedBy(k);
  return turnQuestion(turn, {
    prompt: say`Which numbers does that strand? They could be chosen before it, and stay active, but can never be chosen after it.`,
    form: SET,
    answer: stranded,
    working: say`${k} and its tax, ${written(tax)}, leave the game. That takes the last active divisor from ${listed([...stranded], 8)}.`,
    mistakes: [
      [
        tax,
        say`That is the tax. A stranded number is still active, but has no divisor left to pay with.`,
      ],
      [
        after.getActive().minus(after.legalChoices()),
        say`None of those can be chosen, but some could not be before this pick either.`,
      ],
      [new SetOfInt(), say`Look for a number whose only active divisors leave with this pick.`],
    ],
  });
}

function finalTaxes(random: Random): Question {
  const turn = turnWhere(random, 12, ({ after }) => !after.getResidual().isEmpty());
  const { tax, before, after } = turn;
  const residual = after.getResidual();
  const sum = `${before.taxTotal()} + ${sumOf(tax)} + ${sumOf(residual)}`;
  return turnQuestion(turn, {
    prompt: say`That ends the game. The Taxman had ${term(before.taxTotal(), "tax")} before it. What is his final total?`,
    form: INTEGER,
    answer: after.taxTotal(),
    working: say`He takes the tax, ${written(tax)}, and then all that is left, ${written(residual)}: ${term(sum)}.`,
    mistakes: [
      [
        before.taxTotal() + sumOf(tax),
        say`When no choice remains, he also takes every number that is still active.`,
      ],
      [before.taxTotal() + sumOf(residual), say`The last pick is taxed like any other.`],
      [after.taxTotal() - before.taxTotal(), say`That is what he gains now. Add what he had.`],
      [after.taxTotal() + turn.k, say`${turn.k} is yours, not his.`],
    ],
  });
}

export const drill: Drill = {
  rules:
    "You earn the number that you choose, and the Taxman takes its active proper divisors; it must have at least one. When no choice remains, he takes the rest. Round tiles are earned, struck tiles are taxed, and the others are active.",
  kinds: { taxOnMove, activeAfterMove, choicesAfterMove, strandedByMove, finalTaxes },
};
