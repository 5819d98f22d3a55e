// The ways in which a guess could load the wrong keys without any cell being refused.
import { count, shorten } from "../../../../../engine/wording.ts";
import {
  hasColumnName,
  isAllNumeric,
  isNumeric,
  partAt,
  startsWithNumber,
  widest,
  widthOf,
} from "./cells.ts";
import { Doubt, separatorName, WHOLE_LINES, type Choices } from "./choices.ts";
import type { Row } from "./split-rows.ts";

interface Evidence {
  skipped: Row[];
  body: Row[];
  choices: Choices;
  /** The choices that are the reader's own, and so beyond doubt. */
  chosen: Partial<Choices>;
}

const GROUPED_BY_COMMAS = /^(\d+\.\.)?[-+−]?[1-9]\d{0,2}(,\d{3})+(\.0+)?$/;

export function findDoubt(
  rows: Row[],
  choices: Choices,
  chosen: Partial<Choices>,
): Doubt | undefined {
  const evidence = { ...partAt(rows, choices.skip), choices, chosen };
  return (
    unsplitRows(evidence) ??
    spacedColumns(evidence) ??
    splitThousands(evidence) ??
    skippedKeys(evidence) ??
    rowWiderThanHeading(evidence) ??
    wordsWithNoHeading(evidence)
  );
}

function textOf(row: Row, separator: string): string {
  return row.cells.slice(0, widthOf(row)).join(separator);
}

function cite(row: Row, separator: string): string {
  return `“${shorten(textOf(row, separator), 24)}”`;
}

/** The first cell of most rows has another separator in it, and no heading vouches for this one. */
function unsplitRows({ skipped, body, choices, chosen }: Evidence): Doubt | undefined {
  const { separator } = choices;
  const headingWidth = widest(skipped.slice(-1));
  const isVouchedFor = headingWidth > 1 && headingWidth === widest(body.slice(0, 1));
  if (chosen.separator !== undefined || isVouchedFor) return undefined;
  for (const other of [";", "\t", "|", ","].filter((each) => each !== separator)) {
    const unsplit = body.filter(({ cells }) => cells[0]?.includes(other));
    const [row] = unsplit;
    if (row && 2 * unsplit.length > body.length) return askIfSeparator(other, row, separator);
  }
  return undefined;
}

/** Lines such as `101 red`, or such as `101 19` under a heading of two words. */
function spacedColumns({ skipped, body, choices, chosen }: Evidence): Doubt | undefined {
  const [row] = body;
  if (chosen.separator !== undefined || !row || choices.keyType === "position") return undefined;
  const wordsIn = (each: Row | undefined) => each?.cells[0]?.split(/ +/).length;
  const isTable = choices.keyType === "string" || wordsIn(skipped.at(-1)) === wordsIn(row);
  const isSpaced = (each: Row) => widthOf(each) === 1 && /^-?\d+ /.test(each.cells[0] ?? "");
  const spaced = body.find(isSpaced);
  if (!isTable || !spaced || !body.slice(1).every(isSpaced)) return undefined;
  return askIfSeparator(" ", spaced, choices.separator);
}

function askIfSeparator(other: string, row: Row, separator: string): Doubt {
  const name = separatorName(other);
  return new Doubt(`Line ${row.line}: does the ${name} in ${cite(row, separator)} part cells?`, {
    [`Split at each ${name}`]: { separator: other },
    [`Keep each ${name}`]: { separator },
  });
}

function splitThousands({ skipped, body, choices, chosen }: Evidence): Doubt | undefined {
  const isSettled = chosen.separator !== undefined || chosen.column !== undefined;
  if (isSettled || choices.separator !== "," || choices.keyType !== "integer") return undefined;
  const heading = skipped.at(-1);
  if (heading && widthOf(heading) > 1) return undefined;

  const split = body.filter((row) => widthOf(row) > 1);
  const [row] = split;
  if (!row || !split.every((each) => GROUPED_BY_COMMAS.test(textOf(each, ",")))) return undefined;
  // A lone line such as 100,200,300 is a list, as it is when typed.
  if (!heading && body.length === 1 && !textOf(row, ",").includes(",0")) return undefined;
  return new Doubt(
    `Line ${row.line}: is ${cite(row, ",")} one number, or ${widthOf(row)} numbers with commas between?`,
    {
      "One number on each line": { separator: WHOLE_LINES, groupsThousands: true },
      "Separate numbers": { separator: ",", column: "all" },
    },
  );
}

/** A title is narrower than its table, and there is one heading. Anything more may be keys. */
function skippedKeys({ skipped, body, choices, chosen }: Evidence): Doubt | undefined {
  const width = widest(body.slice(0, 1));
  const first = skipped.find((row) => widthOf(row) >= width);
  const last = skipped.at(-1);
  if (chosen.skip !== undefined || !first || !last || first === last) return undefined;
  const isWordList = choices.keyType === "string" && width === 1;
  const isTitle = hasColumnName(last) && !hasColumnName(first) && !startsWithNumber(first);
  if (isTitle && !isWordList) return undefined;
  return new Doubt(
    `Do lines ${first.line} to ${last.line} hold keys? They start with ${cite(first, choices.separator)}.`,
    {
      [`Skip ${count(choices.skip, "row")}`]: { skip: choices.skip },
      [`Skip ${count(first.line, "row")}`]: { skip: first.line },
      "Read every row as strings": { skip: 0, keyType: "string" },
    },
  );
}

/** The sign of a separator inside a cell that has no quotes, which shifts the cells after it. */
function rowWiderThanHeading({ skipped, body, choices, chosen }: Evidence): Doubt | undefined {
  const heading = skipped.at(-1);
  if (chosen.column !== undefined || !heading || choices.keyType === "position") return undefined;
  const row = body.find((each) => widthOf(each) > heading.cells.length);
  if (!row) return undefined;
  const isTitle = widthOf(heading) === 1 && !hasColumnName(heading) && !isAllNumeric(row);
  if (isTitle) return undefined;
  const widths = `${widthOf(row)} cells, and line ${heading.line} above it has ${heading.cells.length}`;
  return askForColumn(`Line ${row.line} has ${widths}. Which cells hold the keys?`, choices);
}

function wordsWithNoHeading({ skipped, body, choices, chosen }: Evidence): Doubt | undefined {
  if (chosen.column !== undefined || choices.keyType !== "string") return undefined;
  if (choices.column === "all" || skipped.some((row) => widthOf(row) > 1)) return undefined;
  const row = body.find(({ cells }) => cells.filter((cell) => cell && !isNumeric(cell)).length > 1);
  if (!row) return undefined;
  const cause = `Line ${row.line} has ${widthOf(row)} cells, and no heading says which hold the keys.`;
  const doubt = askForColumn(cause, choices);
  if (row === body[0])
    doubt.answers[`Line ${row.line} is a heading`] = { skip: row.line, column: choices.column };
  return doubt;
}

function askForColumn(message: string, { column }: Choices): Doubt {
  const only = column === "all" ? 0 : column;
  return new Doubt(message, {
    "Every cell": { column: "all" },
    [`Column ${only + 1} only`]: { column: only },
    "Each whole line": { separator: WHOLE_LINES, column: 0 },
  });
}
