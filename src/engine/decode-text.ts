/** A text file's bytes as a string, in whichever usual encoding it was saved. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // Without a byte-order mark, UTF-16 shows by the zero half of its first character.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) {
    return new TextDecoder("utf-16le").decode(bytes);
  }
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) {
    return new TextDecoder("utf-16be").decode(bytes);
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Some releases of Node leave this encoding's two dashes as control characters.
    return new TextDecoder("windows-1252").decode(bytes).replace(/[\x96\x97]/g, "–");
  }
}
