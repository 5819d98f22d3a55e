import * as z from "zod/mini";
import type { Figure } from "../../player/figure.ts";
import { visitTo, type Linker } from "../../share/linker.ts";
import type { Comparison } from "./report.ts";

const form = z.strictObject({ code: z.optional(z.string()) });

interface Checks {
  checked(): string | undefined;
  checkLinked(code: string, step: number): Promise<void>;
}

/** A link holds the code that was checked, if any was, and the check is made again from that. */
export function linker(figure: Figure<Comparison>, checks: Checks): Linker {
  return {
    pack: () => ({ code: checks.checked() }),
    unpack(data) {
      const { code } = form.parse(data);
      if (code === undefined) return visitTo(figure, figure.opening.scenario);
      return { code, keepsCodeInView: true, show: (step) => checks.checkLinked(code, step) };
    },
  };
}
