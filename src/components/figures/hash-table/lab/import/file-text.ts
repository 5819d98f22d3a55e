import { decodeText } from "../../../../../engine/decode-text.ts";
import { bytesOf } from "../../../../browser/files.ts";

const MOST_BYTES = 10 * 2 ** 20;

export async function textOf(file: File): Promise<string> {
  if (file.size > MOST_BYTES) throw new RangeError("The file is larger than the limit of 10 MB.");
  const text = decodeText(await bytesOf(file, MOST_BYTES));
  if (text.includes("\0"))
    throw new RangeError("This is not a text file. Save the keys as plain text or CSV.");
  return text;
}
