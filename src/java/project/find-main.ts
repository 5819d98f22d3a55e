import { listed } from "../../engine/wording.ts";
import type { Program } from "../semantics/program.ts";
import type { ClassSymbol, MethodSymbol } from "../semantics/symbols.ts";
import { isClass, STRING, supertypesOf } from "../semantics/types/hierarchy.ts";
import { isPrimitive } from "../semantics/types/primitives.ts";
import { nearest } from "../suggest.ts";

const SIGNATURE = "public static void main(String[] args)";

/** Every method at which the program could start. */
export function mainMethodsOf({ classes }: Program): MethodSymbol[] {
  return classes.flatMap(({ methods, isLocal }) => (isLocal ? [] : methods.filter(isMain)));
}

/**
 * The `main` of the class named, or else the only one, or else that of the class `Main`. If there is
 * none such, it throws a `RangeError` for the reader.
 */
export function findMain(program: Program, className?: string): MethodSymbol {
  if (className !== undefined) return mainOf(classNamed(program, className));
  const mains = mainMethodsOf(program);
  const [chosen, rival] =
    mains.length > 1 ? mains.filter(({ owner }) => owner.name === "Main") : mains;
  if (chosen && !rival) return chosen;
  if (mains.length === 0)
    throw new RangeError(`No class has a method \`${SIGNATURE}\` to start at.`);
  const names = listed(mains.map(({ owner }) => owner.binaryName));
  throw new RangeError(`${names} each have a \`main\` method. Choose one as the main class.`);
}

function classNamed({ classes }: Program, written: string): ClassSymbol {
  const name = written.replace(/\.java$/, "");
  const found =
    classes.find(
      ({ binaryName }) => binaryName.replaceAll("$", ".") === name.replaceAll("$", "."),
    ) ?? classes.find((symbol) => symbol.name === name && !symbol.isLocal);
  if (found) return found;
  const suggestion = nearest(
    name,
    classes.map((symbol) => symbol.name),
  );
  throw new RangeError(
    `There is no class called ${name}.${suggestion ? ` Did you mean ${suggestion}?` : ""}`,
  );
}

function mainOf(symbol: ClassSymbol): MethodSymbol {
  const main = supertypesOf(symbol)
    .flatMap(({ methods }) => methods)
    .find(isMain);
  if (main) return main;
  throw new RangeError(`${symbol.name} has no method \`${SIGNATURE}\` to start at.`);
}

function isMain({ name, access, isStatic, result, parameterTypes }: MethodSymbol): boolean {
  const [first, second] = parameterTypes;
  const takesStrings = first?.kind === "array" && isClass(first.element, STRING) && !second;
  return (
    name === "main" &&
    access === "public" &&
    isStatic &&
    isPrimitive(result, "void") &&
    takesStrings
  );
}
