import * as z from "zod/mini";
import type { Linker } from "../../player/connection.ts";
import { between, listOf, textOf } from "../../player/share/forms.ts";
import { isSame } from "../../player/share/linker.ts";
import { requireRoomFor } from "./files/limits.ts";
import type { Lab } from "./lab.ts";
import { projectFields } from "./project-form.ts";

const MOST = 100_000;

/** Only `files` is needed. */
const form = z.strictObject({
  ...projectFields,
  input: z.optional(listOf(z.nullable(textOf(MOST)), MOST)),
  breakpoints: z.optional(
    listOf(z.strictObject({ path: z.string(), line: between(1, 1e7) }), MOST),
  ),
  opened: z.optional(listOf(z.int(), MOST)),
  strings: z.optional(z.boolean()),
});

const unlessEmpty = <Item>(items: Item[] = []) => (items.length > 0 ? items : undefined);

export function linker(lab: Lab): Linker {
  const { scenarios } = lab.figure;
  return {
    pack: () => ({
      ...scenarios.shown,
      input: unlessEmpty(lab.runner.input),
      breakpoints: unlessEmpty(lab.code.breakpoints),
      opened: unlessEmpty(lab.display.options.opened),
      strings: lab.display.options.showsStringsAsObjects === true || undefined,
    }),
    unpack(data) {
      const { input, breakpoints, opened, strings, ...project } = form.parse(data);
      requireRoomFor(project);
      const options = { opened, showsStringsAsObjects: strings };
      const listing = project.files.map(({ path, text }) => `// ${path}\n${text}`).join("\n");
      return {
        code: isSame(project, scenarios.opening.scenario) ? undefined : listing,
        show: (step) => lab.visit(project, { goal: { step }, input, breakpoints, options }),
      };
    },
  };
}
