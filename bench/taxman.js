// Times the Taxman solver, warm, in CPU time so that a busy machine disturbs it less.
import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { Position } from "../src/solvers/taxman/position.ts";
import { solveTaxman } from "../src/solvers/taxman/solve-taxman.ts";
import { cpuClock, cpuTime, notRun } from "./support/measures.js";

const SOLVER = import.meta.resolve("../src/solvers/taxman/solve-taxman.ts");
const MID_GAMES = 1_000;
const HARDEST = 994;

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => first + at);

/** The time to a proof, and the share of the optimum in hand after a second. */
function timeSolve({ n, after = [] }) {
  const start = cpuClock();
  let inHand = 0;
  const onProgress = ({ income }) => {
    if (cpuClock() - start <= 1000) inHand = income;
  };
  const { income } = solveTaxman(n, { after, milliseconds: Infinity, onProgress });
  return { n, time: cpuClock() - start, share: inHand / income };
}

/** Large boards after a few random moves, since later positions are easier. */
function midGames() {
  let state = 1;
  const roll = (sides) => (state = (state * 48_271) % 2_147_483_647) % sides;
  return range(1, MID_GAMES).map(() => {
    const position = new Position(400 + roll(101), []);
    const after = [];
    for (const length = 1 + roll(10); after.length < length;) {
      const move = 1 + roll(position.n);
      if (!position.isLegal(move)) continue;
      position.play(move);
      after.push(move);
    }
    return { n: position.n, after };
  });
}

function timeRow(what, runs, limit) {
  const sorted = runs.toSorted((a, b) => a.time - b.time);
  const median = sorted[runs.length >> 1].time.toFixed(0);
  const { n, time } = sorted.at(-1);
  return {
    what,
    target: `slowest ≤ ${limit} ms`,
    result: `median ${median} ms, slowest ${time.toFixed(0)} ms (N = ${n})`,
    met: time <= limit,
  };
}

function shareRow(what, runs) {
  const least = 100 * Math.min(...runs.map(({ share }) => share));
  return { what, target: "≥ 99.7%", result: `${least.toFixed(2)}% at worst`, met: least >= 99.7 };
}

/** In a process of its own, so that other benchmarks don't count against it. */
function memoryRow() {
  const program = `(await import(${JSON.stringify(SOLVER)})).solveTaxman(${HARDEST});
    process.stdout.write(String(process.resourceUsage().maxRSS));`;
  const megabytes = execFileSync(process.execPath, ["--input-type=module", "-e", program]) / 1024;
  return {
    what: `Peak memory of a process that proves N = ${HARDEST}`,
    target: "< 200 MB",
    result: `${megabytes.toFixed(0)} MB`,
    met: megabytes < 200,
  };
}

/** TAXMAN_RIVAL names a module that exports `solve(n)`. The two take turns, to share any disturbance. */
async function rivalRow() {
  const what = "Proving every fifth opening from 600 to 1,000, against a rival";
  const target = "≥ 3× as fast";
  if (!process.env.TAXMAN_RIVAL) return notRun(what, target, "set TAXMAN_RIVAL");
  const { solve } = await import(pathToFileURL(process.env.TAXMAN_RIVAL));
  solve(600);
  let [ours, theirs] = [0, 0];
  for (const n of range(600, 1000).filter((n) => n % 5 === 0)) {
    ours += timeSolve({ n }).time;
    theirs += cpuTime(() => solve(n));
  }
  return { what, target, result: `${(theirs / ours).toFixed(1)}×`, met: theirs >= 3 * ours };
}

export default async function measure() {
  for (const n of [600, 800, 1000]) solveTaxman(n);
  const small = range(1, 500).map((n) => timeSolve({ n }));
  const started = midGames().map(timeSolve);
  const large = range(501, 1000).map((n) => timeSolve({ n }));
  return [
    timeRow("Proving every opening to 500", small, 100),
    timeRow("Proving 1,000 positions, N from 400 to 500, after 1 to 10 random moves", started, 100),
    shareRow("Share of the optimum after 1 s, for every opening from 501 to 1,000", large),
    timeRow("Proving every opening from 501 to 1,000", large, 1000),
    await rivalRow(),
    memoryRow(),
  ];
}
