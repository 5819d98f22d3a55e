import { say, type Sentence } from "../../../engine/sentence.ts";
import type { Diagnostic } from "../../../java/problem.ts";
import { unpackSnapshots, type Replay } from "../../../java/trace/replay.ts";
import type { Snapshot } from "../../../java/trace/snapshot.ts";
import { together } from "../../drawing/lanes.ts";
import type { Figure } from "../../player/figure.ts";
import type { Run, View } from "../../player/run.ts";
import { highlightOf } from "../../replays/memory/highlight.ts";
import { narrate } from "../../replays/memory/narrate.ts";
import { drawMemory } from "../../views/memory/draw.ts";
import { measureMemory } from "../../views/memory/extent.ts";
import { heapFacts, objectChoices } from "./facts.ts";

export interface HeapScenario {
  /** For each program, Java that has already run at step 0. */
  setups?: string[];
  /** One program, or two that take their steps together. */
  programs: string[];
  /** What the program was written from, where the reader fills in a form. */
  operands?: { a: number[]; method: string; b: number[] };
}

export interface HeapView extends View {
  /** The running line of the first program, counted from 1. */
  programLine?: number;
  diagnostics: Diagnostic[];
  /** Whether the run has a string or a box that could be shown as an object. */
  hasInlineValues: boolean;
  /** The line that last changed a slot of the first program, by the slot's key. */
  lineThatChanged(key: string): number | undefined;
}

export type HeapFigure = Figure<HeapScenario, HeapView>;

/** Loads what a scenario needs, so that it can then be shown at once. */
export type Prepare = (scenario: HeapScenario) => Promise<unknown>;

/** Over all its snapshots. Reserving room for a larger run would freeze the page. */
const MOST_MEASURED = 50_000;

export const SET_METHODS = [
  "SetOfInt.minus",
  "SetOfInt.union",
  "SetOfInt.intersection",
  "SetOfInt.insert",
  "SetOfInt.remove",
];

/** Those that the code calls come first, so that the panel opens on one of them. */
export function methodsFor(code: string): string[] {
  const called = SET_METHODS.filter((name) => code.includes(name.replace("SetOfInt", "")));
  return [...new Set([...called, ...SET_METHODS])];
}

/** The whole text of each program. */
export function sourcesOf({ setups = [], programs }: HeapScenario): string[] {
  return programs.map((code, lane) => (setups[lane] ?? "") + code);
}

/** It is given a replay of each source, so that a page need not load the machine that made them. */
export function runHeap(
  { setups = [], programs }: HeapScenario,
  replays: Replay[],
  hasButtons = () => true,
): Run<HeapView> {
  const lanes = replays.map((replay, lane) =>
    prepare(setups[lane] ?? "", programs[lane] ?? "", replay),
  );
  const longest = lanes.reduce((a, b) => (b.steps.length > a.steps.length ? b : a)).steps;
  const isPlaying = longest.length > 0;
  return {
    length: longest.length,
    operationEnds: longest.flatMap(({ endsStatement }, index) => (endsStatement ? index + 1 : [])),
    landmarks: longest
      .flatMap(({ kind }, index) => (kind === "garbage" ? { at: index + 1, label: "Garbage" } : []))
      .slice(0, 60),
    view(at) {
      const shown = lanes.map((lane) => lane.at(at));
      const sentences = shown.map(({ sentence }) => sentence);
      const last = shown.at(-1) as (typeof shown)[number];
      const steps = shown.map(({ step }) => step);
      return {
        sentence: at === 0 ? introduce(lanes.length, isPlaying) : together(sentences),
        line: steps.find((step) => step?.kind === "set")?.step.kind,
        programLine: steps[0]?.span.line,
        diagnostics: lanes[0]?.diagnostics ?? [],
        hasInlineValues: lanes.some((lane) => lane.hasInlineValues),
        lineThatChanged: (key) => lanes[0]?.lineThatChanged(key, at),
        facts: () => heapFacts(last.step, last.snapshot, at === longest.length),
        choices: (fact) =>
          fact === "garbage" && lanes.length === 1 ? objectChoices(last.snapshot) : undefined,
        scene: (width) =>
          drawMemory(
            hasButtons() ? shown : shown.map((lane) => ({ ...lane, hasTargets: false })),
            width,
          ),
      };
    },
  };
}

function prepare(setup: string, code: string, replay: Replay) {
  const { steps: all, output, printed, diagnostics } = replay;
  const first = all.findIndex(({ span }) => span.from >= setup.length);
  const start = first < 0 ? all.length : first;
  const steps = all.slice(start);
  const snapshots = unpackSnapshots(replay).slice(start);
  const objects = snapshots.reduce((sum, snapshot) => sum + snapshot.objects.length, 0);
  const fixed = {
    heading: setup === "" ? undefined : code,
    extent: objects <= MOST_MEASURED ? measureMemory(snapshots, output) : undefined,
    hasTargets: replay.parts.some((part) => "canOpen" in part || "canClose" in part),
  };
  return {
    steps,
    diagnostics,
    hasInlineValues: replay.hasInlineValues,
    lineThatChanged(key: string, position: number) {
      const at = snapshots
        .slice(0, position + 1)
        .findLastIndex(({ changed }) => changed.includes(key));
      return steps[at - 1]?.span.line;
    },
    at(position: number) {
      const [step, reached] = [steps[position - 1], Math.min(position, steps.length)];
      const snapshot = snapshots[reached] as Snapshot;
      return {
        ...fixed,
        step,
        sentence: step ? narrate(step, setup + code) : say`Finished.`,
        snapshot: step ? snapshot : { ...snapshot, changed: [] },
        highlight: highlightOf(step),
        output: output.slice(0, printed[start + reached]),
      };
    },
  };
}

function introduce(lanes: number, hasSteps: boolean): Sentence {
  if (!hasSteps) return say`There is nothing to run yet. Write a statement.`;
  return lanes > 1
    ? say`Press Next to run A and B together, a step at a time.`
    : say`Press Next to run the program a step at a time.`;
}
