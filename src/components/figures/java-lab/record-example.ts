import { Session } from "../../../java/trace/session.ts";
import { compiler } from "../../replays/memory/build-time.ts";
import type { Example } from "./examples.ts";
import type { RecordedExample } from "./run.ts";

/** Runs an example as the page is built, and finds the step that it opens at. */
export function recordExample({ title, project, opening }: Example) {
  const session = new Session(compiler);
  const compilation = session.compile(project.files);
  const [problem] = compilation.diagnostics;
  if (problem) throw new Error(`"${title}", line ${problem.span.line}: ${problem.message}`);

  session.start(compilation.mainClasses[0] ?? "");
  let status = session.run();
  while (status.state === "running") status = session.run();
  const moments = Array.from({ length: status.length + 1 }, (_, at) => session.momentAt(at));
  const recording: RecordedExample = { status: { ...compilation, ...status }, moments };
  return { recording, step: session.destinationOf(0, opening) };
}
