import * as z from "zod/mini";
import type { Linker } from "../../player/connection.ts";
import type { Checks } from "./checks.ts";

const form = z.strictObject({
  code: z.optional(z.string()),
  unchecked: z.optional(z.literal(true)),
  /** A link without it is in TypeScript, as every link once was. */
  language: z.optional(z.literal("java")),
});

/** A link holds the code in the editor, and the check is made again from that. */
export function linker(checks: Checks): Linker {
  return {
    pack() {
      const { language, ...linked } = checks.shared;
      return language === "java" ? { ...linked, language } : linked;
    },
    unpack(data) {
      const { language = "typescript", ...linked } = form.parse(data);
      return { code: linked.code, show: (step) => checks.visit({ ...linked, language }, step) };
    },
  };
}
