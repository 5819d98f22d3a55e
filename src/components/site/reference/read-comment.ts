import { isKind, KINDS, type Kind } from "./kinds.ts";

export interface MethodComment {
  kind: Kind;
  description: string;
  /** Such as `O(1) on average`. */
  cost: string;
}

const EXAMPLE = "/** Observer: the number of items. O(1). */";

/** Takes apart a comment of the form `Kind: what it does. O(…).` */
export function readComment(method: string, comment: string): MethodComment {
  const lacks = (part: string) =>
    new Error(`The comment on ${method} lacks its ${part}. Write it like ${EXAMPLE}`);

  const [, kind = "", rest = ""] = /^(\w+):\s*(.*)$/.exec(comment) ?? [];
  if (!isKind(kind)) throw lacks(`kind (${Object.keys(KINDS).join(", ")})`);
  const [, description = "", cost] = /^(.*[.?] )?(O\(.+\)[^.]*)\.$/.exec(rest) ?? [];
  if (!cost) throw lacks("cost");
  if (!description) throw lacks("description");
  return { kind, description: description.trim().replace(/^./, (c) => c.toUpperCase()), cost };
}
