import type { ProgramRun } from "../../../java/interpreter/steps.ts";

import type { Connection } from "../../player/connection.ts";
import { connectRestart, Figure } from "../../player/figure.ts";
import { connectOperands } from "./connect-operands.ts";
import { connectProgram } from "./connect-program.ts";
import { Interpreter } from "./interpreter.ts";
import { runHeap, type HeapFigure } from "./run.ts";

export async function connect(root: HTMLElement): Promise<Connection> {
  const recordings = JSON.parse(root.dataset.recording ?? "") as Record<string, ProgramRun>;
  const interpreter = new Interpreter(recordings);
  const figure: HeapFigure = new Figure(root, (scenario) =>
    runHeap(scenario, (source) => interpreter.run(source)),
  );

  const program = root.querySelector<HTMLElement>(".program");
  const scratchpad = program && connectProgram(figure, program, interpreter);
  const prepare = scratchpad?.prepare ?? (() => interpreter.load());
  const operands = root.querySelector<HTMLFormElement>(".operands");
  if (operands) connectOperands(figure, operands, interpreter);
  connectRestart(figure);
  figure.start();
  await scratchpad?.openSaved();
  return {
    figure,
    canKeep: program !== null,
    loadLinker: async () => (await import("./link.ts")).linker(figure, prepare),
  };
}
