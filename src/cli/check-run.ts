import { checkProject } from "../checker/projects/check-project.ts";
import { linkTo } from "../checker/projects/replay-link.ts";
import type { ClassReport, Finding } from "../checker/projects/report.ts";
import { writeClassReport, type LinkedReport } from "./check-text.ts";
import { loadProject } from "./java-files.ts";
import { loadCompiler, loadModels } from "./load-compiler.ts";

/** Gives the exit status. */
export async function runCheck(paths: string[], site: string, isJson: boolean): Promise<number> {
  if (!URL.canParse(site))
    throw new Error(
      `${site} is not an address. Write it in full, such as https://example.edu/setpiece/.`,
    );
  const files = await loadProject(paths);
  const classes: LinkedReport[] = [];
  for (const event of checkProject({
    files,
    compiler: await loadCompiler(),
    models: loadModels(),
  })) {
    if (event.kind === "class")
      classes.push(await withLinks(event.report, site.replace(/\/$/, "")));
    if (!isJson)
      console.log(
        event.kind === "plan"
          ? `Checking ${event.project}.`
          : writeClassReport(classes.at(-1) as LinkedReport),
      );
  }
  if (isJson) console.log(JSON.stringify({ classes }));
  else if (
    classes.some(({ findings }) => findings.length > 0) &&
    new URL(site).hostname === "127.0.0.1"
  )
    console.log("\nThe links open while `setpiece serve` is running.");
  return classes.some(({ verdict }) => verdict === "fail") ? 1 : 0;
}

async function withLinks(report: ClassReport, site: string): Promise<LinkedReport> {
  async function linked({
    kind,
    title,
    setup,
    calls,
    expected,
    got,
    file,
    line,
    hint,
    growth,
    replay,
    lesson,
  }: Finding) {
    // A project that is too large for a link still has its lesson.
    const path = (replay && (await linkTo(replay).catch(() => undefined))) ?? lesson?.path;
    const places = {
      file: file ?? null,
      line: line ?? null,
      link: path ? site + path : null,
      lesson: lesson && site + lesson.path,
    };
    return { kind, title, setup, calls, expected, got, hint: hint ?? null, growth, ...places };
  }
  return { ...report, findings: await Promise.all(report.findings.map(linked)) };
}
