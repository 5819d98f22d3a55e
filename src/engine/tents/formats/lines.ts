/** A line that says something, split as a spreadsheet would split it. */
export interface Line {
  /** Counted from 1, blank lines and comments included. */
  number: number;
  /** Trimmed, with any comment still on it. */
  raw: string;
  /** Trimmed, with no comment. */
  text: string;
  /** The parts between commas, semicolons or tabs, without quotes or empty ones at the end. */
  fields: string[];
}

const INVISIBLE = /[\ufeff\u200b-\u200f\u2060]/g;
/** A spreadsheet's `#REF!` is a spoiled value, and its line must not vanish as a comment. */
const COMMENT = /#(?!(?:N\/A|(?:REF|VALUE|NUM|NULL|DIV\/0)!|NAME\?)"?(?:[,;\t]|$))/;
const QUOTES = `"“”`;

export function readLines(text: string): Line[] {
  return text
    .replace(INVISIBLE, "")
    .split(/\r\n|[\r\n\u2028\u2029]/)
    .map((line, index) => readLine(line.trim(), index + 1))
    .filter(({ fields }) => fields.length > 0);
}

function readLine(raw: string, number: number): Line {
  const [text = ""] = raw.split(COMMENT, 1).map((part) => part.trim());
  // Where commas or semicolons part the fields, a tab is only stray space.
  const isTabbed = !/[,;]/.test(text);
  const fields = text.split(isTabbed ? "\t" : /[,;]/).map(unquote);
  while (fields.at(-1) === "") fields.pop();
  return { number, raw, text, fields };
}

function unquote(field: string): string {
  const text = field.trim();
  let [start, end] = [0, text.length];
  while (start < end && QUOTES.includes(text.charAt(start))) start++;
  while (start < end && QUOTES.includes(text.charAt(end - 1))) end--;
  return text.slice(start, end).trim();
}
