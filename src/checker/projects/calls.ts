// One call on the structure under test, as data that can be both run and written out as Java.
import { JavaFault } from "../runners/java/java-fault.ts";
import type { JavaRunner, Result } from "../runners/java/java-runner.ts";
import type { Plain } from "../runners/java/plain.ts";
import { writeTerm, writeTerms, type Term } from "../runners/java/terms.ts";

export interface Call {
  method: string;
  args: Term[];
  /** The receiver, if it is not the structure itself. */
  on?: Term;
  /** The type and the name of a new variable for its result. */
  keep?: [type: string, name: string];
  /**
   * `each` is a for-each over the structure, which gives its items. `same` makes the call on both
   * the structure and its one argument, and gives whether the results are equal. `view` is a for-each
   * over the call's result, and `rest` takes every item from an iterator that the call gives.
   */
  form?: "each" | "same" | "view" | "rest";
}

export const call = (method: string, ...args: Term[]): Call => ({ method, args });
export const FOR_EACH: Call = { method: "iterator", args: [], form: "each" };

const MOST_ITEMS = 4000;

export function perform(
  { method, args, on, keep, form }: Call,
  variable: string,
  runner: JavaRunner,
): Result {
  const receiver = runner.evaluate(on ?? { variable });
  if (form === "same") {
    const [own, other] = [receiver, runner.evaluate(args[0] ?? null)].map(
      (each) => runner.call(each, method).plain,
    );
    return { plain: own === other, value: undefined, passed: [] };
  }
  const result = runner.call(receiver, method, args);
  if (keep) runner.keep(keep[1], result.value);
  if (!form || Array.isArray(result.plain)) return result;

  const iterator = form === "view" ? runner.call(result.value, "iterator").value : result.value;
  const items: Plain[] = [];
  while (runner.call(iterator, "hasNext").plain) {
    if (items.length === MOST_ITEMS) throw new JavaFault("endless", "never ends");
    items.push(runner.call(iterator, "next").plain);
  }
  return { ...result, plain: items };
}

/** The call as a sentence names it: `list.add(1)`. */
export function nameCall({ method, args, on, form }: Call, variable: string): string {
  const receiver = writeTerm(on ?? { variable });
  if (form === "each") return `for (Object item : ${receiver})`;
  if (form === "same") return `${receiver}.${method}() == ${writeTerms(args)}.${method}()`;
  return `${receiver}.${method}(${writeTerms(args)})`;
}

/** A statement for a `main`. */
export function writeCall(each: Call, variable: string, isPrinted: boolean): string {
  const code = nameCall(each, variable);
  if (each.form === "each") return `${code} System.out.println(item);`;
  if (each.form === "view") return `for (Object item : ${code}) System.out.println(item);`;
  if (each.form === "rest") return `${code}.forEachRemaining(item -> System.out.println(item));`;
  if (each.keep) return `${each.keep.join(" ")} = ${code};`;
  if (each.method === "valuesToArray" && isPrinted)
    return `System.out.println(java.util.Arrays.toString(${code}));`;
  return isPrinted || each.form === "same" ? `System.out.println(${code});` : `${code};`;
}
