import type { Diagnostic } from "../../../java/problem.ts";
import type { RunStatus } from "../../../java/trace/debugger.ts";

/** How far a project has got, from being compiled to the end of its run. */
export interface Status extends Omit<RunStatus, "state"> {
  /** It is `refused` if it has errors, and `failed` if it is too large or the machine is lost. */
  state: RunStatus["state"] | "compiling" | "refused" | "no-main" | "stopped" | "failed";
  diagnostics: Diagnostic[];
  mainClasses: string[];
  /** Why it failed. */
  failure?: string;
}

export const COMPILING: Status = {
  state: "compiling",
  length: 0,
  isRecording: true,
  output: { pieces: [], isCut: false },
  diagnostics: [],
  mainClasses: [],
};

/** Whether there is anything for Stop to stop. */
export function isUnderWay({ state }: Status): boolean {
  return state === "compiling" || state === "running" || state === "waiting-for-input";
}

export function errorsIn({ diagnostics }: Status): Diagnostic[] {
  return diagnostics.filter(({ severity }) => severity !== "warning");
}
