import type { ExpressionType } from "../types.ts";
import { boolean, identical, int, intOf, NULL } from "../values.ts";
import type { BuiltIn } from "./built-in.ts";
import { ITERATOR_METHODS, SET_FACTORIES, SET_METHODS } from "./set-methods.ts";
import { STRING_METHODS } from "./string-methods.ts";

/** The methods that are called on a class, or on `System.out`. */
export const STATIC_METHODS = new Map<string, BuiltIn[]>([
  ["SetOfInt", SET_FACTORIES],
  ["Math", [math("abs", ["int"]), math("min", ["int", "int"]), math("max", ["int", "int"])]],
  [
    "System.out",
    [
      printer("println", [], "\n"),
      printer("println", ["Object"], "\n"),
      printer("print", ["Object"], ""),
    ],
  ],
]);

const INTEGER_METHODS: BuiltIn[] = [
  { name: "intValue", parameters: [], returns: "int", run: ({ receiver }) => receiver },
  {
    name: "equals",
    parameters: ["Object"],
    returns: "boolean",
    run: ({ receiver = NULL, values: [other = NULL] }) => boolean(identical(receiver, other)),
  },
];

/** The methods that are called on a value, by its type. */
export const INSTANCE_METHODS = new Map<ExpressionType, BuiltIn[]>([
  ["SetOfInt", [...SET_METHODS, ...SET_FACTORIES]],
  ["Iterator<Integer>", ITERATOR_METHODS],
  ["String", STRING_METHODS],
  ["Integer", INTEGER_METHODS],
]);

function math(name: "abs" | "min" | "max", parameters: "int"[]): BuiltIn {
  const apply = ([a = 0, b = 0]: number[]) => (name === "abs" ? Math.abs(a) : Math[name](a, b));
  return {
    name,
    parameters,
    returns: "int",
    run: ({ values }) => int(apply(values.map(intOf))),
  };
}

function printer(name: string, parameters: "Object"[], ending: string): BuiltIn {
  return {
    name,
    parameters,
    returns: "void",
    run({ machine, call, values: [value] }) {
      machine.recorder.print((value ? machine.textOf(value) : "") + ending, call.span);
      return undefined;
    },
  };
}
