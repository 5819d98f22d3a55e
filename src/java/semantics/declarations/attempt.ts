import { Problem } from "../../problem.ts";
import type { Scope } from "../scope.ts";

/** Reports the problem that `task` throws, and goes on without its result. */
export function attempt<Result>(
  { file }: Pick<Scope, "file">,
  task: () => Result,
): Result | undefined {
  try {
    return task();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    file.report(error);
    return undefined;
  }
}
