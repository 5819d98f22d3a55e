import * as z from "zod/mini";
import type { Linker } from "../../player/connection.ts";

const form = z.strictObject({
  code: z.optional(z.string()),
  /** The code was shared before it was checked, so the link's step is not a step of its check. */
  unchecked: z.optional(z.literal(true)),
});

export type LinkedCode = z.infer<typeof form>;

/** A link holds the code in the editor, and the check is made again from that. */
export function linker(
  pack: () => LinkedCode,
  show: (linked: LinkedCode, step: number) => Promise<void>,
): Linker {
  return {
    pack,
    unpack(data) {
      const linked = form.parse(data);
      return { code: linked.code, show: (step) => show(linked, step) };
    },
  };
}
