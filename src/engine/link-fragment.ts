// The part of a link after its `#`: `v1/FIGURE/DATA/STEP`. DATA is JSON, deflated with a checksum.
import { LIMITS } from "./limits.ts";

const VERSION = 1;
/** Room for the page's own address, within the limit on the whole link. */
const LONGEST = LIMITS.puzzleBytes - 2048;
const MOST_JSON_BYTES = 16 * LIMITS.puzzleBytes;

const TOO_LARGE = "It holds more than the limit of 1 MB.";
export const DAMAGED = "Part of it is missing or has been changed. Ask for it to be sent again.";

export interface Link {
  figure: string;
  data: unknown;
  step: number;
}

/** Throws a RangeError if the link would be too large to open. */
export async function writeFragment({ figure, data, step }: Link): Promise<string> {
  const json = new Blob([JSON.stringify(data)]);
  const bytes = await bytesOf(json.stream().pipeThrough(new CompressionStream("deflate")));
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  const text = btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const fragment = `#v${VERSION}/${encodeURIComponent(figure)}/${text}/${step}`;
  if (fragment.length > LONGEST || json.size > MOST_JSON_BYTES) throw new RangeError(TOO_LARGE);
  return fragment;
}

/** The figure that a link is for, which can be told even when the rest is damaged. */
export function figureNamedIn(fragment: string): string {
  const name = fragment.split("/")[1] ?? "";
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/** Throws a RangeError that says what is wrong with the link. */
export async function readFragment(fragment: string): Promise<Link> {
  if (fragment.length > LONGEST) throw new RangeError(TOO_LARGE);
  if (Number(/^#v(\d+)/.exec(fragment)?.[1]) > VERSION)
    throw new RangeError("It was made by a newer Setpiece. Reload the page to update this one.");
  const [, text, step] = /^#v1\/[^/]+\/([\w-]+)\/(\d{1,9})$/.exec(fragment) ?? [];
  if (!text) throw new RangeError(DAMAGED);
  try {
    const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    const deflated = new Blob([Uint8Array.from(binary, (unit) => unit.charCodeAt(0))]);
    const json = await bytesOf(deflated.stream().pipeThrough(new DecompressionStream("deflate")));
    const data: unknown = JSON.parse(new TextDecoder().decode(json));
    return { figure: figureNamedIn(fragment), data, step: Number(step) };
  } catch (cause) {
    throw cause instanceof RangeError ? cause : new RangeError(DAMAGED, { cause });
  }
}

/** Stops at the limit, since a short link can inflate to a thousand times its size. */
async function bytesOf(stream: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<Uint8Array> {
  const reader = stream.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > MOST_JSON_BYTES) throw new RangeError(TOO_LARGE);
    chunks.push(next.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
