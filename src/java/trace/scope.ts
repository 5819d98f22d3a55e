// The calls and variables of a run, as lists that share their tails. Each step keeps one link.
import type { LocalVariable } from "../semantics/symbols.ts";

interface Call {
  method: string;
  /** It is 1 for `main`. */
  depth: number;
  /** The position at which it began. */
  position: number;
  caller: Scope | undefined;
}

export type NamedVariable = Pick<LocalVariable, "name" | "type" | "isFinal">;

/** A call and its variables, latest first. The link that begins a call has no variable. */
export interface Scope {
  call: Call;
  variable: NamedVariable | undefined;
  /** The cell of the stack that holds the variable. */
  cell: number;
  /** The position at which the variable was declared. */
  position: number;
  earlier: Scope | undefined;
}

export function beginCall(method: string, caller: Scope | undefined, position: number): Scope {
  const call = { method, depth: (caller?.call.depth ?? 0) + 1, position, caller };
  return { call, variable: undefined, cell: caller?.cell ?? -1, position, earlier: undefined };
}

export function withVariable(scope: Scope, variable: NamedVariable, position: number): Scope {
  return { call: scope.call, variable, cell: scope.cell + 1, position, earlier: scope };
}

export function findVariable(scope: Scope, variable: NamedVariable): Scope | undefined {
  let link: Scope | undefined = scope;
  while (link && link.variable !== variable) link = link.earlier;
  return link;
}

/** The scope as it was before the earliest of these variables. */
export function withoutVariables(scope: Scope, variables: readonly NamedVariable[]): Scope {
  return variables.reduce((rest, variable) => findVariable(rest, variable)?.earlier ?? rest, scope);
}

/** A variable's cell is used again once it has ended, so its key has its position too. */
export function variableKey({ cell, position }: Scope): string {
  return `0.${cell}.${position}`;
}
