import { Command } from "commander";

interface CheckOptions {
  json?: true;
  site: string;
}

export function checkCommand(): Command {
  return new Command("check")
    .description("find the faults in a project's Java classes, with no JDK")
    .argument("<path...>", "a file, a folder or a zip")
    .option("--json", "print the report as JSON")
    .option(
      "--site <address>",
      "the copy of Setpiece that the links open",
      "http://127.0.0.1:4321/",
    )
    .action(async (paths: string[], { json, site }: CheckOptions) => {
      const { runCheck } = await import("./check-run.ts");
      process.exitCode = await runCheck(paths, site, json === true);
    });
}
