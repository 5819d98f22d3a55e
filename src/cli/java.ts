import { Command } from "commander";

export function javaCommand(): Command {
  const java = new Command("java").description("Java programs, with no JDK");
  java
    .command("run")
    .description("compile a program and run it")
    .usage("<path...> [--main <class>] [-- <argument...>]")
    .argument("<path...>", "a file, a folder or a zip")
    .option("--main <class>", "the class to start at")
    .action(async (words: string[], { main }: { main?: string }) => {
      // Commander drops the `--`, and adds what follows it to the paths.
      const dashes = process.argv.indexOf("--");
      const args = dashes < 0 ? [] : process.argv.slice(dashes + 1);
      const { runJava } = await import("./java-run.ts");
      process.exitCode = await runJava(words.slice(0, words.length - args.length), main, args);
    });
  return java;
}
