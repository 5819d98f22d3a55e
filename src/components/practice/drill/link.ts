import * as z from "zod/mini";
import type { Linker } from "../../player/connection.ts";
import { between } from "../../player/share/forms.ts";
import { isSeed } from "./seed.ts";

const form = z.strictObject({
  seed: z.string().check(z.refine(isSeed)),
  number: between(1, 1_000_000),
  /** The answer, once one has been given. */
  given: z.optional(z.string()),
});

/** Where a reader has got to in a drill. */
export type Place = z.infer<typeof form>;

export function linker(
  here: () => Place,
  goTo: (place: Place, step: number) => Promise<void>,
): Linker {
  return {
    pack: here,
    unpack(data) {
      const place = form.parse(data);
      return { show: (step) => goTo(place, step) };
    },
  };
}
