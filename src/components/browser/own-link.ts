// A link's code waits for the reader's consent, unless this tab has just made the link from their own files.
import { readInTab, writeInTab } from "./tab-storage.ts";

const NAME = "own-link";

export function noteOwnLink(fragment: string): void {
  writeInTab(NAME, 1, fragment);
}

export function isOwnLink(fragment: string): boolean {
  return readInTab(NAME, 1) === fragment;
}
