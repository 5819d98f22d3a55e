import { once } from "node:events";

import { isIPv6, type AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { wholeNumber } from "./options.ts";
import { openSite } from "./site.ts";

const SITE = fileURLToPath(new URL("../../dist", import.meta.url));

export function serveCommand(): Command {
  return new Command("serve")
    .description("serve the site")
    .option("--port <number>", "the port; 0 picks a free one", wholeNumber(0, 65_535), 4321)
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .allowExcessArguments()
    .action(async ({ port, host }: { port: number; host: string }, { args }: Command) => {
      // As the default command, this one also receives every mistyped command.
      if (args[0]) throw new Error(`unknown command '${args[0]}'. See setpiece --help.`);
      console.log(`Setpiece is at ${await serve(port, host)}`);
    });
}

async function serve(port: number, host: string): Promise<string> {
  // It is slow to load, and no other command needs it.
  const { createServer } = await import("node:http");
  const { base, answer } = openSite(SITE);
  const server = createServer(answer).listen(port, host);
  try {
    await once(server, "listening");
  } catch (cause) {
    throw new Error(explain(cause as NodeJS.ErrnoException, port, host), { cause });
  }
  const address = server.address() as AddressInfo;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${address.port}${base}`;
}

function explain({ code, message }: NodeJS.ErrnoException, port: number, host: string): string {
  switch (code) {
    case "EADDRINUSE":
      return `port ${port} is already in use. Choose another with --port.`;
    case "EACCES":
      return `port ${port} is not open to this user. Choose one above 1023 with --port.`;
    case "EADDRNOTAVAIL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return `${host} is not an address of this machine. Choose another with --host.`;
    default:
      return message;
  }
}
