import { code } from "../markup.ts";
import type { MethodSymbol } from "../semantics/symbols.ts";
import type { Subject } from "./subject.ts";

/** A reader who writes a method and sees nothing happen needs to be told why. */
export function warnOfUncalled(subjects: Subject[]): void {
  const called = new Set<MethodSymbol>();
  for (const { method, nodes } of subjects) {
    for (const node of nodes)
      if (node.kind === "call" && node.method !== method) called.add(node.method);
  }
  const isOneFile = new Set(subjects.map(({ method }) => method.owner.file)).size === 1;
  for (const { method, warn } of subjects) {
    const { role, name, access, isStatic, owner, span } = method;
    if (role !== "method" || name === "main" || called.has(method)) continue;
    // Any other method may be meant for code that is not here.
    const isBesideMain =
      isOneFile && isStatic && owner.methods.some((other) => other.name === "main");
    if (access !== "private" && !isBesideMain) continue;
    warn(
      span,
      `Nothing calls ${code(name)}, so it never runs. To run it, write a statement that calls it.`,
    );
  }
}
