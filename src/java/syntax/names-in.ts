import type { Member } from "./ast.ts";

/** Every name that is written anywhere in a class's body, whatever it may turn out to mean. */
export function namesIn(members: Member[]): Set<string> {
  const names = new Set<string>();
  const pending: unknown[] = [members];
  while (pending.length > 0) {
    const part = pending.pop();
    if (typeof part !== "object" || part === null) continue;
    // Of all the parts of the tree, only a name has `text`.
    if ("text" in part && typeof part.text === "string") names.add(part.text);
    else for (const child of Object.values(part)) pending.push(child);
  }
  return names;
}
