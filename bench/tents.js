// Times the Tents solver and generator, beside Simon Tatham's sgt-tents where it is installed.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { Random } from "../src/engine/random.ts";
import { formatPuzzle } from "../src/engine/tents/format-puzzle.ts";
import { parsePuzzle } from "../src/engine/tents/parse-puzzle.ts";
import { generateTents } from "../src/solvers/tents/generator/generate-tents.ts";
import { Layout } from "../src/solvers/tents/generator/layout.ts";
import { solveTents } from "../src/solvers/tents/solve-tents.ts";
import { cpuTime, notRun, percentile } from "./support/measures.js";

const RIVAL_PATIENCE = 5_000;
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

// Debian installs it outside the usual PATH.
const rival = ["sgt-tents", "/usr/games/sgt-tents"].find(
  (command) => spawnSync(command, ["--version"]).status === 0,
);

const ms = (time) => `${time.toFixed(time < 10 ? 1 : 0)} ms`;
const median = (times) => percentile(times, 0.5);

const targetOf = (limits) =>
  Object.entries(limits)
    .map(([name, limit]) => `${name} ≤ ${limit} ms`)
    .join(", ");

function timingRow(what, times, limits) {
  const figures = { median: median(times), slowest: Math.max(...times) };
  return {
    what,
    target: targetOf(limits),
    result: `median ${ms(figures.median)}, slowest ${ms(figures.slowest)}`,
    met: Object.entries(limits).every(([name, limit]) => figures[name] <= limit),
  };
}

function generating(side, limits, made) {
  const times = ["easy", "tricky"].flatMap((difficulty) =>
    SEEDS.map((seed) =>
      cpuTime(() => made.push(generateTents({ rows: side, cols: side, difficulty, seed }))),
    ),
  );
  return timingRow(`Tents: generate ${side}×${side}, easy and tricky`, times, limits);
}

function solving(what, puzzles, limits) {
  const times = puzzles.map((puzzle) => cpuTime(() => solveTents(puzzle)));
  return timingRow(`Tents: solve ${puzzles.length} ${what}`, times, limits);
}

/** A random board with all its counts. Nothing makes it unique, and deductions soon stall. */
function unrepaired(side, seed) {
  const layout = new Layout(side, side);
  layout.fill(Math.floor((side * side) / 6), new Random(seed));
  return layout.toPuzzle("classic");
}

function rivalGenerating(side) {
  const times = [];
  let result;
  for (const seed of SEEDS.slice(0, 5)) {
    const start = performance.now();
    const args = ["--generate", "1", `${side}x${side}dt#${seed}`];
    if (spawnSync(rival, args, { timeout: RIVAL_PATIENCE }).status !== 0) {
      result = `none after ${RIVAL_PATIENCE / 1000} s`;
      break;
    }
    times.push(performance.now() - start);
  }
  result ??= `median ${ms(median(times))}, slowest ${ms(Math.max(...times))}`;
  return { what: `sgt-tents: generate ${side}×${side}, tricky`, result };
}

/** It only ever deduces, so a puzzle that it solves has one solution. */
function rivalSolving(what, puzzles, mustSolveAll) {
  const counted = puzzles.filter((p) => ![...p.rowCounts, ...p.colCounts].includes(null));
  const solved = counted.filter((puzzle) => {
    const input = `${formatPuzzle(puzzle, "tatham")}\n`;
    const options = { input, timeout: RIVAL_PATIENCE, stdio: ["pipe", "ignore", "ignore"] };
    return spawnSync(rival, ["--print", "1x1", "--with-solutions"], options).status === 0;
  });
  return {
    what: `sgt-tents: solve ${what}`,
    target: mustSolveAll ? "all" : undefined,
    result: `${solved.length} of ${counted.length}`,
    met: solved.length === counted.length,
  };
}

function readCases(path) {
  const lines = readFileSync(path, "utf8").split("\n");
  return lines.filter((line) => line.trim()).map((line) => parsePuzzle(JSON.parse(line).text));
}

export default async function benchTents() {
  const solverLimits = { median: 10, slowest: 1000 };
  const cases = process.env.TENTS_CASES ? readCases(process.env.TENTS_CASES) : [];
  const made = [];
  const rows = [];
  // First, while the code is as cold as a user would find it.
  if (cases.length > 0) rows.push(solving("puzzles of TENTS_CASES", cases, solverLimits));
  else
    rows.push(notRun("Tents: solve published puzzles", targetOf(solverLimits), "set TENTS_CASES"));
  for (const side of [10, 20, 30]) rows.push(generating(side, { slowest: 1000 }, made));
  rows.push(solving("generated puzzles", made, solverLimits), generating(50, {}, []));
  const random = SEEDS.map((seed) => unrepaired(30, seed));
  rows.push(solving("random 30×30 boards", random, { slowest: 1000 }));
  if (!rival) return rows;
  rows.push(rivalGenerating(20), rivalGenerating(30));
  rows.push(rivalSolving("the generated puzzles", made, true));
  if (cases.length > 0) rows.push(rivalSolving("TENTS_CASES with every count", cases, false));
  return rows;
}
