// What one tab carries from page to page. No other tab and no other site can read or write it.
import { storageKey } from "./storage.ts";

/** Blocked storage reads as empty. */
export function readInTab(name: string, version: number): string | undefined {
  try {
    return sessionStorage.getItem(storageKey(name, version)) ?? undefined;
  } catch {
    return undefined;
  }
}

/** If there is no room for the text, nothing is left under that name. */
export function writeInTab(name: string, version: number, text: string): void {
  try {
    sessionStorage.removeItem(storageKey(name, version));
    sessionStorage.setItem(storageKey(name, version), text);
  } catch {
    // Whatever reads it can do without it.
  }
}
