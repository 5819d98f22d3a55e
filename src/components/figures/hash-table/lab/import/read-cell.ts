import { LIMITS } from "../../../../../engine/limits.ts";
import { shorten } from "../../../../../engine/wording.ts";
import { joinDigitGroups, NotAnInteger, readIntegers } from "../../../../integers/read-integers.ts";
import { readString } from "../../read-keys.ts";
import { Doubt, type Answers } from "./choices.ts";

/** Up to ten digits, which is all that an int has, in groups of three. */
const GROUPED = /^[-+−]?(?:[1-9]\d{0,2}(?:[,. ]\d{3}){1,2}|[1-9](?:[,. ]\d{3}){3})$/;
const ZERO_FRACTION = /(?<=\d)[.,]0+$/;

export function stringIn(cell: string): string {
  if (!cell.includes("\n")) return readString(cell);
  throw new Doubt("a quote opens here and closes on a later line. Put each key on one line.");
}

/** The integers in a cell, which a spreadsheet may have written as `101.0` or `1,000,000`. */
export function integersIn(cell: string, groupsThousands: boolean | undefined): number[] {
  // Text copied from a web page can carry marks that cannot be seen.
  const text = joinDigitGroups(cell.replace(/\p{Cf}/gu, ""));
  const whole = text.replace(ZERO_FRACTION, "");
  const grouped = [text, whole].find((each) => GROUPED.test(each));
  if (grouped !== undefined && groupsThousands !== false) {
    // A second comma or point settles it, since a number has only one decimal mark.
    const isCertain = /[,.].*[,.]/.test(text);
    const digits = grouped.replace(/[,. ]/g, "");
    if (groupsThousands || isCertain) return readIntegers(digits, 1);
    throw askIfGrouped(text, digits);
  }
  if (whole.includes(",")) throw new NotAnInteger(`“${shorten(cell, 24)}” is not an integer.`);
  return readIntegers(whole, LIMITS.keysInFigure);
}

function askIfGrouped(text: string, digits: string): Doubt {
  const answers: Answers = { [`Read it as ${digits}`]: { groupsThousands: true } };
  const otherwise = text.replace(ZERO_FRACTION, "").replaceAll(" ", " and ");
  const isWhole = !/[,.]/.test(otherwise);
  if (isWhole) answers[`Read it as ${otherwise}`] = { groupsThousands: false };
  return new Doubt(`is “${text}” ${digits}, or ${isWhole ? otherwise : "a decimal"}?`, answers);
}
