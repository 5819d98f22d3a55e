import Papa from "papaparse";
import { withCommas } from "../../../../../engine/integers.ts";
import { LIMITS } from "../../../../../engine/limits.ts";
import { Doubt, type Choices } from "./choices.ts";

/** A row with something in it. */
export interface Row {
  /** The line that it starts on, counted from 1. */
  line: number;
  cells: string[];
}

export interface Sheet {
  separator: string;
  rows: Row[];
  /** Why the rows stop before the end of the file. */
  fault?: Doubt;
}

export const MOST_SKIPPED = 1000;
const MOST_ROWS = LIMITS.keysInFigure + MOST_SKIPPED;
/** This leaves room for blank lines, and for cells that run over several. */
const MOST_LINES = 5 * LIMITS.keysInFigure;
const SAMPLE_LENGTH = 2 ** 16;

/** Excel's way to name the separator, on a line of its own. */
const DECLARATION = /^"?sep=([,;\t| ])"?[,;\t]*(?=\n)/i;
/** A whole file in one pair of brackets, as a program prints a list. */
const PRINTED_LIST = /^(\s*)\[([^[\]]*)\]\s*$/;
/** The lines around a table that was copied out of Markdown. */
const CODE_FENCE = /^```\w*$/gm;
/** A quoted cell, which may have curly quotes or spaces before it. CSV allows neither. */
const QUOTED_CELL =
  /(?<=^|[,;\t|]) *(?:"([^"]*(?:""[^"]*){0,1000})"|[“„]([^"“”„\n]*)[”“](?= *(?:[,;\t|]|$)))/gm;
/** The library always wants a quote character. Unicode keeps this one out of text. */
const NO_QUOTE = "\uffff";

/** Splits a file at the chosen separator, or else at the one that it declares or seems to use. */
export function splitRows(text: string, { separator, quotesAreText }: Partial<Choices>): Sheet {
  // Cutting the file short comes first, so that a huge one is refused at once.
  const lines = text.split(/\r\n?|\n/, MOST_LINES + 1);
  if (lines.length > MOST_LINES) return { separator: ",", rows: [], fault: tooManyRows() };

  const unwrapped = lines.join("\n").replace(CODE_FENCE, "").replace(PRINTED_LIST, "$1$2");
  const [declaration = "", declared] = DECLARATION.exec(unwrapped) ?? [];
  const cellText = unwrapped.slice(declaration.length);
  const csv = quotesAreText ? cellText : cellText.replace(QUOTED_CELL, '"$1$2"');
  const sheet: Sheet = { separator: separator ?? declared ?? guessSeparator(csv), rows: [] };

  let line = 1;
  Papa.parse<string[]>(csv, {
    delimiter: sheet.separator,
    newline: "\n",
    quoteChar: quotesAreText ? NO_QUOTE : '"',
    // The fast mode splits the whole text before it hands over a row, and so cannot stop early.
    fastMode: false,
    step({ data, errors: [error] }, parser) {
      const cells = data.map((cell) => cell.trim());
      if (error) sheet.fault = badQuote(csv.slice(0, error.index).split("\n").length);
      else if (sheet.rows.length > MOST_ROWS) sheet.fault = tooManyRows();
      // Words lined up with several spaces have no empty cells between them.
      else if (cells.some(Boolean))
        sheet.rows.push({ line, cells: sheet.separator === " " ? cells.filter(Boolean) : cells });
      if (sheet.fault) parser.abort();
      line += data.reduce((height, cell) => height + (cell.match(/\n/g)?.length ?? 0), 1);
    },
  });
  return sheet;
}

/** Titles and totals are left out of the sample, since the library wants every row split. */
function guessSeparator(csv: string): string {
  const lines = csv.slice(0, SAMPLE_LENGTH).split("\n");
  const sample = lines.filter((line) => /[\t;|,]/.test(line)).join("\n");
  // The first wins a tie. A comma comes last, because it is also common inside cells.
  const delimitersToGuess = ["\t", ";", "|", ","];
  return Papa.parse(sample, { delimitersToGuess, preview: 1 }).meta.delimiter;
}

function badQuote(line: number): Doubt {
  return new Doubt(
    `Line ${line}: a quote opens a cell, and no quote ends that cell. Close it or remove it, then open the file again.`,
    { "Read quotes as plain text": { quotesAreText: true } },
  );
}

function tooManyRows(): Doubt {
  return new Doubt(
    `The file has more rows than the limit of ${withCommas(LIMITS.keysInFigure)} keys.`,
  );
}
