#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command } from "commander";
import { javaCommand } from "./java.ts";
import { serveCommand } from "./serve.ts";
import { taxmanCommand } from "./taxman.ts";
import { tentsCommand } from "./tents.ts";

const manifest = readFileSync(new URL("../../package.json", import.meta.url), "utf8");
const { version, description } = JSON.parse(manifest) as { version: string; description: string };

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") console.error(`error: ${error.message}`);
  process.exit(error.code === "EPIPE" ? 0 : 1);
});

const program = new Command("setpiece")
  .description(description)
  .version(version)
  .addCommand(serveCommand(), { isDefault: true })
  .addCommand(javaCommand())
  .addCommand(taxmanCommand())
  .addCommand(tentsCommand());

try {
  await program.parseAsync();
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
