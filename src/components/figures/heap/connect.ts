import type { ProgramRun } from "../../../engine/java/steps.ts";
import { onAction } from "../../browser/dom.ts";
import { Figure, type Connection } from "../../player/figure.ts";
import { connectOperands } from "./connect-operands.ts";
import { connectProgram } from "./connect-program.ts";
import { Interpreter } from "./interpreter.ts";
import { runHeap, type HeapFigure } from "./run.ts";

export function connect(root: HTMLElement): Connection {
  const recordings = JSON.parse(root.dataset.recording ?? "") as Record<string, ProgramRun>;
  const interpreter = new Interpreter(recordings);
  const figure: HeapFigure = new Figure(root, (scenario) =>
    runHeap(scenario, (source) => interpreter.run(source)),
  );

  const program = root.querySelector<HTMLElement>(".program");
  const prepare = program ? connectProgram(figure, program, interpreter) : () => interpreter.load();
  const operands = root.querySelector<HTMLFormElement>(".operands");
  if (operands) connectOperands(figure, operands, interpreter);
  onAction(root, "restart", () => figure.restart());
  figure.start();
  return { figure, loadLinker: async () => (await import("./link.ts")).linker(figure, prepare) };
}
