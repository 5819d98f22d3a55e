import * as z from "zod/mini";
import type { Linker } from "../../player/connection.ts";
import type { Figure } from "../../player/figure.ts";
import { between, listOf } from "../../player/share/forms.ts";
import { visitTo } from "../../player/share/linker.ts";
import type { ListScenario } from "./record.ts";

const item = between(-99, 999);
const operation = z.union([
  z.strictObject({ method: z.enum(["add", "remove"]), item }),
  z.strictObject({ method: z.literal("iterate") }),
]);
const form = z.strictObject({ items: z.array(item), operations: listOf(operation, 10_000) });

export function linker(figure: Figure<ListScenario>): Linker {
  return {
    pack: () => figure.scenarios.shown,
    unpack: (data) => visitTo(figure, form.parse(data)),
  };
}
