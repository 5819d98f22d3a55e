import { shorten } from "../../engine/wording.ts";

const LONGEST_CODE = 40;
/** U+02CB looks like a backtick, but opens and closes nothing. */
const INERT_BACKTICK = "\u02cb";

/** Marks a piece of a message as code. It may be the reader's own text, of any length. */
export function code(text: string): string {
  const oneLine = text.replace(/\s*\n\s*/g, " ").replaceAll("`", INERT_BACKTICK);
  return `\`${shorten(oneLine, LONGEST_CODE)}\``;
}
