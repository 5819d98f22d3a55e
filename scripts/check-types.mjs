// What `astro check` does: it checks the types of .ts and .astro files alike.
import { check } from "@astrojs/check";
import { sync } from "astro";
import { root } from "./shell.mjs";

// This writes the content types, which the linter reads too.
await sync({ root, logLevel: "warn" });
const hasFailed = await check({ root, watch: false, minimumFailingSeverity: "warning" });
process.exitCode = hasFailed ? 1 : 0;
