import * as z from "zod/mini";
import { LIMITS } from "../../../engine/limits.ts";
import type { Linker } from "../../player/connection.ts";
import type { Figure } from "../../player/figure.ts";
import { listOf, textOf } from "../../player/share/forms.ts";
import { visitTo } from "../../player/share/linker.ts";
import type { MapScenario } from "./run.ts";

const key = textOf(LIMITS.keyLength);
const operation = z.union([
  z.strictObject({ method: z.enum(["add", "update"]), key, value: z.int() }),
  z.strictObject({ method: z.enum(["get", "remove"]), key }),
]);
const form = z.strictObject({
  entries: listOf(z.tuple([key, z.int()]), 2000),
  operations: listOf(operation, 2000),
});

export function linker(figure: Figure<MapScenario>): Linker {
  return {
    pack: () => figure.scenarios.shown,
    unpack: (data) => visitTo(figure, form.parse(data)),
  };
}
