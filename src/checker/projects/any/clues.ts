// What a class's source shows about how it works, which decides what it is fair to ask of it.
import type { MethodSymbol } from "../../../java/semantics/symbols.ts";
import { supertypesOf } from "../../../java/semantics/types/hierarchy.ts";
import type { Node } from "../../../java/semantics/walk.ts";
import type { JavaFault } from "../../runners/java/java-fault.ts";
import type { Evidence } from "../evidence.ts";

export interface Clues {
  hashes: boolean;
  /** It finds a slot with `&`, so its capacity must be a power of two. */
  masks: boolean;
  /** It has an array, and no code of its own that would swap that for a longer one. */
  isFixed: boolean;
  hasPreconditions: boolean;
  excludesNegatives: boolean;
  isRefusal: (fault: JavaFault) => boolean;
}

const ACCIDENT =
  /^(NullPointer|\w*IndexOutOfBounds|ClassCast|Arithmetic|NegativeArraySize|ConcurrentModification)Exception$|^(StackOverflow|OutOfMemory)Error$/;

function isHashing(node: Node): boolean {
  if (node.kind === "arithmetic") return node.operator === "%";
  return node.kind === "call" && ["hashCode", "floorMod", "hash"].includes(node.method.name);
}

function isMasking(node: Node): boolean {
  return (
    node.kind === "arithmetic" &&
    node.operator === "&" &&
    node.left.kind !== "constant" &&
    node.right.kind !== "constant"
  );
}

function replacesArray(node: Node): boolean {
  if (node.kind === "new-array" || (node.kind === "call" && node.method.name === "copyOf"))
    return true;
  return (
    node.kind === "assign" && node.target.kind === "field" && node.target.type.kind === "array"
  );
}

export function cluesIn(evidence: Evidence, adder: string): Clues {
  const { symbol, program } = evidence;
  const owners = supertypesOf(symbol).filter(({ isLibrary }) => !isLibrary);
  const text = owners.map(({ file }) => file.text).join("\n");
  const isGrowing = ({ role, name }: MethodSymbol) =>
    role === "method" && !/clear|empty|reset|init|toArray/i.test(name);
  const hidden = owners
    .flatMap(({ methods }) => methods)
    .filter(({ access }) => access === "private");
  const forConstructor = evidence.reachedFrom("<init>");
  const growers = [
    ...evidence.reachedFrom(adder),
    ...hidden
      .filter((each) => !forConstructor.includes(each))
      .flatMap(({ name }) => evidence.reachedFrom(name)),
  ].filter(isGrowing);
  return {
    hashes: evidence.find(adder, isHashing) !== undefined || /Hash/.test(symbol.name),
    masks: evidence.find(adder, isMasking) !== undefined,
    isFixed:
      owners.some(({ fields }) =>
        fields.some(({ type, isStatic }) => type.kind === "array" && !isStatic),
      ) && !evidence.find(adder, replacesArray, growers),
    hasPreconditions: /\bpre(-?conditions?)?\s*:|\bassum|\brequires\b|\bassert\b/i.test(text),
    excludesNegatives: /non-?negative|positive (int|key|number|value)|natural number/i.test(text),
    isRefusal({ kind, exception = "", place }) {
      if (kind !== "exception") return false;
      const lines = program.files.find(({ path }) => path === place?.path)?.text.split("\n");
      return !ACCIDENT.test(exception) || /\bthrow\b/.test(lines?.[(place?.line ?? 0) - 1] ?? "");
    },
  };
}
