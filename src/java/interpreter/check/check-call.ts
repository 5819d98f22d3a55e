import { count, listed } from "../../../engine/wording.ts";
import type { BuiltIn } from "../library/built-in.ts";
import { INSTANCE_METHODS, STATIC_METHODS } from "../library/library.ts";
import { SET_METHODS } from "../library/set-methods.ts";
import { code } from "../markup.ts";
import { inserting, known, Problem, replacing, unsupported } from "../problem.ts";
import type { Span } from "../steps.ts";
import { nearest, unknownName } from "../suggest.ts";
import type { Call, Expression, ExpressionOf, Method } from "../syntax/ast.ts";
import { conversionAdvice, described, fits } from "../types.ts";
import type { ExpressionType, ValueType } from "../types.ts";
import { requirePrintable } from "./check-operator.ts";
import type { Scope } from "./scope.ts";
import { valueTypeOf } from "./value-type.ts";

type Callable = Method | BuiltIn;

/** What stands before the dot, and the methods it offers. */
interface Owner {
  name: string;
  methods: Callable[];
  receiver?: Expression;
}

/** What java.util.Set and other languages call the methods of SetOfInt. */
const SET_SYNONYMS = new Map(
  Object.entries({
    add: "insert",
    delete: "remove",
    has: "contains",
    includes: "contains",
    length: "size",
    empty: "isEmpty",
    intersect: "intersection",
    difference: "minus",
    subtract: "minus",
  }),
);

const OTHER_JAVA_CLASSES =
  /^(?:System|Integer|String|Arrays|Collections|Objects|List|Set|java)(?:\.|$)/;

/** Finds the method that a call means, and gives its return type. */
export function checkCall(call: Call, scope: Scope): ExpressionType {
  const owner: Owner = call.target
    ? ownerOf(call.target, scope)
    : { name: "", methods: scope.program.methods };
  const named = owner.methods.filter(({ name }) => name === call.name);
  const unread = call.target ? undefined : scope.program.unread.get(call.name);
  if (unread) throw unread;
  if (named.length === 0)
    throw call.target ? unknownMember(call, owner) : unknownMethod(call, scope);

  const given = call.arguments.map((argument) => valueTypeOf(argument, scope));
  const method = choose(call, named, given);
  if (owner.name === "System.out" && given[0]) {
    if (given[0] === "null")
      throw new Problem(
        call.span,
        `Java can't tell which ${code(call.name)} takes a bare \`null\`. Print \`"null"\` instead.`,
      );
    requirePrintable(given[0], call.span);
  }
  if ("body" in method) requireStatic(call, method, scope);
  scope.facts.targets.set(call, { method, ...(owner.receiver && { receiver: owner.receiver }) });
  return method.returns;
}

function requireStatic({ name, nameSpan }: Call, { staticAt }: Method, scope: Scope): void {
  if (staticAt === undefined || scope.method.staticAt !== undefined) return;
  throw new Problem(
    nameSpan,
    `${code(name)} is not \`static\`, so the \`static\` method ${code(scope.method.name)} has no object to call it on. Add \`static\` where it is declared.`,
    inserting(staticAt, "static ", "Add `static`"),
  );
}

/** Nothing here has a field, so `s.size` is a slip for something else. */
export function fieldProblem(field: ExpressionOf<"field">, scope: Scope): Problem {
  const { name, nameSpan, span } = field;
  const owner = ownerOf(field.target, scope);
  const meant = owner.name === "SetOfInt" ? (SET_SYNONYMS.get(name) ?? name) : name;
  const method = owner.methods.find((candidate) => candidate.name === meant);
  if (!method) return unknownMember(field, owner);
  const quickFix = method.parameters.length === 0 ? replacing(nameSpan, `${meant}()`) : undefined;
  return new Problem(
    span,
    `${code(meant)} is a method, so it needs parentheses: ${code(`${meant}(${quickFix ? "" : "…"})`)}.`,
    quickFix,
  );
}

function ownerOf(target: Expression, scope: Scope): Owner {
  const path = dottedName(target) ?? "";
  const [root = ""] = path.split(".");
  if (!scope.has(root)) {
    const methods = STATIC_METHODS.get(path);
    if (methods) return { name: path, methods };
    const suggestion = nearest(path, STATIC_METHODS.keys());
    if (path === "System" || suggestion === "System.out") {
      throw unknownName(
        target.span,
        `There is nothing called ${code(path)} to print with.`,
        "System.out",
        "",
      );
    }
    if (OTHER_JAVA_CLASSES.test(path)) {
      const advice = "It has the methods of `SetOfInt`, `Math` and `System.out`.";
      throw unsupported(target.span, `this use of ${code(path)}`, advice);
    }
  }
  const type = valueTypeOf(target, scope);
  const methods = INSTANCE_METHODS.get(type);
  if (methods) return { name: type, methods, receiver: target };
  throw new Problem(
    target.span,
    `This is ${described(type)}, not an object, so it has no methods. Check what stands before the dot.`,
  );
}

function dottedName(expression: Expression): string | undefined {
  if (expression.kind === "name") return expression.name;
  if (expression.kind !== "field") return undefined;
  const start = dottedName(expression.target);
  return start === undefined ? undefined : `${start}.${expression.name}`;
}

function unknownMember(
  { name, nameSpan }: { name: string; nameSpan: Span },
  owner: Owner,
): Problem {
  const names = [...new Set(owner.methods.map((method) => method.name))];
  // All of SetOfInt would be too long for a message, and its commonest methods come first.
  const advice = `It has ${listed(names.map(code), 10)}.`;
  if (owner.name !== "SetOfInt") {
    if (name === "printf")
      return unsupported(nameSpan, code(name), "Join the pieces with `+` and use `println`.");
    return unknownName(
      nameSpan,
      `${code(owner.name)} has no ${code(name)} in the scratchpad.`,
      nearest(name, names),
      advice,
    );
  }
  if (hasMethod(SET_METHODS, name)) return needsReceiver(name, nameSpan);
  const synonym = owner.receiver && SET_SYNONYMS.get(name);
  return unknownName(
    nameSpan,
    `\`SetOfInt\` has no ${code(name)}.`,
    synonym ?? nearest(name, names),
    advice,
  );
}

function unknownMethod({ name, nameSpan }: Call, scope: Scope): Problem {
  if (name === "SetOfInt") {
    return new Problem(
      nameSpan,
      "To make an object, write `new SetOfInt()`.",
      inserting(nameSpan.from, "new ", "Add `new`"),
    );
  }
  if (name === "main")
    return unsupported(nameSpan, "calling `main`", "Move the work to another method.");
  if (hasMethod(SET_METHODS, name)) return needsReceiver(name, nameSpan);
  const home = [...STATIC_METHODS].find(([, methods]) => hasMethod(methods, name));
  const names = scope.program.methods.map((method) => method.name);
  const suggestion = home ? `${home[0]}.${name}` : nearest(name, names);
  return unknownName(
    nameSpan,
    `There is no method called ${code(name)}.`,
    suggestion,
    "Write it as a `static` method.",
  );
}

function hasMethod(methods: Callable[], name: string): boolean {
  return methods.some((method) => method.name === name);
}

function needsReceiver(name: string, span: Span): Problem {
  return new Problem(
    span,
    `${code(name)} is called on a particular set. Put its variable before the dot: ${code(`s.${name}(…)`)}.`,
  );
}

function parameterTypes(method: Callable, argumentCount: number): BuiltIn["parameters"] {
  if ("body" in method) return method.parameters.map(({ type }) => type);
  if (!method.variadic) return method.parameters;
  return Array.from({ length: argumentCount }, () => known(method.parameters[0]));
}

/** Picks among methods of one name. As in Java, one that needs no int boxed or unboxed wins. */
function choose(call: Call, named: Callable[], given: ValueType[]): Callable {
  const accepting = (matches: typeof fits) =>
    named.filter((method) => {
      const wanted = parameterTypes(method, given.length);
      return (
        wanted.length === given.length &&
        given.every((type, index) => matches(type, known(wanted[index])))
      );
    });
  const exact = accepting(
    (type, wanted) => type === wanted || (type === "null" && fits(type, wanted)),
  );
  const [chosen, ...rivals] = exact.length > 0 ? exact : accepting(fits);
  if (!chosen) throw wrongArguments(call, named, given);
  // A rival with the very same parameters is reported where it is declared.
  const signature = (method: Callable) => parameterTypes(method, given.length).join();
  if (rivals.every((rival) => signature(rival) === signature(chosen))) return chosen;
  throw new Problem(
    call.span,
    `More than one method called ${code(call.name)} fits these arguments. Rename one of them.`,
  );
}

function wrongArguments(call: Call, named: Callable[], given: ValueType[]): Problem {
  const options = named.map((method) => parameterTypes(method, given.length));
  const wanted = options.find(({ length }) => length === given.length) ?? [];
  for (const [index, type] of wanted.entries()) {
    const actual = known(given[index]);
    if (type === "Object" || fits(actual, type)) continue;
    const place = wanted.length > 1 ? ` as argument ${index + 1}` : "";
    const message = `${code(call.name)} takes ${described(type)}${place}, but this is ${described(actual)}.`;
    return new Problem(
      known(call.arguments[index]).span,
      `${message} ${conversionAdvice(actual, type)}`,
    );
  }
  const usual = known(options.at(-1));
  const advice =
    /^print/.test(call.name) && given.length > 1
      ? "Join the pieces with `+`."
      : `Call it as ${code(`${call.name}(${usual.join(", ")})`)}.`;
  return new Problem(
    call.span,
    `${code(call.name)} takes ${count(usual.length, "argument")}, not ${given.length}. ${advice}`,
  );
}
