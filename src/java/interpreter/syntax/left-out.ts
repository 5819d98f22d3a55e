import { Problem, unsupported } from "../problem.ts";
import { HOW_TO_MAKE_A_SET } from "./syntax-errors.ts";
import type { Node } from "./tree.ts";

type Refusal = [what: string, advice: string];

const ARRAYS: Refusal = ["arrays", "Keep the numbers in a `SetOfInt`."];
const CLASSES: Refusal = [
  "classes other than the one that has `main`",
  "`SetOfInt` is built in. Give your class a `main`, or write bare statements.",
];
const EXCEPTIONS: Refusal = ["throwing or catching exceptions", "Test with `if` instead."];
const LAMBDAS: Refusal = ["lambdas or method references", "Use a for-each loop."];
const SWITCH: Refusal = ["`switch`", "Use `if` and `else`."];

const REFUSALS: Record<string, Refusal> = {
  ArrayAccess: [
    "arrays",
    "A set has no indexes either: visit its members with `for (int x : set)`.",
  ],
  ArrayCreationExpression: ARRAYS,
  ArrayType: ARRAYS,
  Dimension: ARRAYS,
  SpreadParameter: ["a varying number of arguments", "Pass the numbers in a `SetOfInt`."],
  AssertStatement: ["`assert`", "Print the condition instead."],
  CastExpression: ["casts", "Every number here is an `int` already, so leave the cast out."],
  ClassBody: CLASSES,
  ClassDeclaration: CLASSES,
  EnumDeclaration: CLASSES,
  InterfaceDeclaration: CLASSES,
  RecordDeclaration: CLASSES,
  FloatingPointLiteral: ["numbers with a decimal point", "Use whole numbers."],
  InstanceofExpression: ["`instanceof`", "Compare with `null` instead."],
  Label: ["labels", "Use a `boolean` variable, or return from a method."],
  LabeledStatement: ["labels", "Use a `boolean` variable, or return from a method."],
  LambdaExpression: LAMBDAS,
  MethodReference: LAMBDAS,
  SwitchExpression: SWITCH,
  SwitchStatement: SWITCH,
  ThrowStatement: EXCEPTIONS,
  TryStatement: EXCEPTIONS,
  TryWithResourcesStatement: EXCEPTIONS,
  TypeParameters: ["generic methods", "Name the type itself."],
  this: ["`this`", "Every method here is `static`, so pass the set as a parameter."],
};

/** The Problem of a construct that the grammar knows and the scratchpad doesn't. */
export function leftOut({ name, span }: Node): Problem {
  if (name === "ArrayInitializer") return new Problem(span, HOW_TO_MAKE_A_SET);
  const [what, advice] = REFUSALS[name] ?? [
    "this part of Java",
    "It runs variables, calls, `if`, loops and `static` methods.",
  ];
  return unsupported(span, what, advice);
}

export function refuseChildren(node: Node, ...names: string[]): void {
  const refused = node.children.find(({ name }) => names.includes(name));
  if (refused) throw leftOut(refused);
}
