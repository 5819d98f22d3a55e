import { say, type Sentence } from "../../../engine/sentence.ts";
import type { Diagnostic, ProgramRun } from "../../../java/interpreter/steps.ts";
import { together } from "../../drawing/lanes.ts";
import type { Figure } from "../../player/figure.ts";
import type { Run, View } from "../../player/run.ts";
import { Timeline } from "../../player/timeline.ts";
import { measureMemory } from "../../replays/memory/extent.ts";
import { applyProgramStep, firstFrame } from "../../replays/memory/frames.ts";
import { highlightOf } from "../../replays/memory/highlight.ts";
import { drawMemory } from "../../views/memory/draw.ts";
import { heapFacts, objectChoices } from "./facts.ts";
import { narrateProgram } from "./narrate.ts";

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
}

export type HeapFigure = Figure<HeapScenario, HeapView>;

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

/** `interpret` is passed in so that a page can replay a recording, and load no parser. */
export function runHeap(
  { setups = [], programs }: HeapScenario,
  interpret: (source: string) => ProgramRun,
): Run<HeapView> {
  const lanes = programs.map((code, lane) => prepare(setups[lane] ?? "", code, interpret));
  const longest = lanes.reduce((a, b) => (b.steps.length > a.steps.length ? b : a)).steps;
  const isPlaying = longest.length > 0;
  return {
    length: longest.length,
    operationEnds: longest.flatMap(({ endsStatement }, index) => (endsStatement ? index + 1 : [])),
    landmarks: longest
      .flatMap(({ kind }, index) => (kind === "garbage" ? { at: index + 1, label: "Garbage" } : []))
      .slice(0, 60),
    view(at) {
      const shown = lanes.map((lane) => ({
        ...lane,
        step: lane.steps[at - 1],
        frame: lane.timeline.frameAt(Math.min(at, lane.steps.length)),
      }));
      const sentences = shown.map(({ step, source }) =>
        step ? narrateProgram(step, source) : say`Finished.`,
      );
      const last = shown.at(-1) as (typeof shown)[number];
      const steps = shown.map(({ step }) => step);
      return {
        sentence: at === 0 ? introduce(lanes.length, isPlaying) : together(sentences),
        line: steps.find((step) => step?.kind === "set")?.step.kind,
        programLine: steps[0]?.span.line,
        diagnostics: lanes[0]?.diagnostics ?? [],
        facts: () => heapFacts(last.step, last.frame, at === longest.length),
        choices: (fact) =>
          fact === "garbage" && lanes.length === 1 ? objectChoices(last.frame) : undefined,
        scene: (width) =>
          drawMemory(
            shown.map(({ frame, step, extent, heading }) => ({
              memory: frame,
              highlight: highlightOf(step),
              extent,
              heading,
            })),
            width,
          ),
      };
    },
  };
}

function prepare(setup: string, code: string, interpret: (source: string) => ProgramRun) {
  const source = setup + code;
  const { steps: all, diagnostics } = interpret(source);
  const start = all.findIndex(({ span }) => span.from >= setup.length);
  const steps = start < 0 ? [] : all.slice(start);
  const first = firstFrame();
  for (const step of all.slice(0, all.length - steps.length)) applyProgramStep(first, step);
  return {
    heading: setup === "" ? undefined : code,
    source,
    steps,
    diagnostics,
    extent: measureMemory(first, steps),
    timeline: new Timeline(first, steps, applyProgramStep),
  };
}

function introduce(lanes: number, hasSteps: boolean): Sentence {
  if (!hasSteps) return say`There is nothing to run yet. Write a statement.`;
  return lanes > 1
    ? say`Press Next to run A and B together, a step at a time.`
    : say`Press Next to run the program a step at a time.`;
}
