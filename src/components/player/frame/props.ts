import { z } from "astro/zod";
import { predictionProp } from "../prediction/question.ts";

/** The props that every figure takes. */
export const commonProps = {
  title: z.string().min(1),
  /** The step to open at. */
  step: z.union([z.int().nonnegative(), z.literal("end").transform(() => Infinity)]).optional(),
  /** A question to stop and ask. The figure opens at it, unless `step` says otherwise. */
  predict: predictionProp.optional(),
  /** Whether the engine's source stands beside the drawing. */
  source: z.boolean().default(true),
};

/** MDX is not type-checked, so a lesson's props are checked as the page is built. */
export function checkProps<Schema extends z.ZodType>(
  schema: Schema,
  { props }: { props: object },
): z.output<Schema> {
  // Astro adds a prop of its own to a component on a page with scoped styles.
  const written = Object.entries(props).filter(([name]) => !name.startsWith("data-astro-"));
  const result = schema.safeParse(Object.fromEntries(written));
  if (result.success) return result.data;
  const name = "title" in props ? `"${String(props.title)}"` : "A component";
  throw new Error(`${name} has a wrong prop.\n${z.prettifyError(result.error)}`);
}
