import { code } from "../markup.ts";
import { Problem } from "../problem.ts";
import { boolean, identical, int, intOf, NULL, stringOf } from "../values.ts";
import type { BuiltIn, Invocation } from "./built-in.ts";

export const STRING_METHODS: BuiltIn[] = [
  {
    name: "length",
    parameters: [],
    returns: "int",
    run: ({ receiver }) => int(stringOf(receiver).length),
  },
  {
    name: "isEmpty",
    parameters: [],
    returns: "boolean",
    run: ({ receiver }) => boolean(stringOf(receiver) === ""),
  },
  {
    name: "equals",
    parameters: ["Object"],
    returns: "boolean",
    run: ({ receiver = NULL, values: [other = NULL] }) => boolean(identical(receiver, other)),
  },
  {
    name: "contains",
    parameters: ["String"],
    returns: "boolean",
    run: (invocation) => boolean(stringOf(invocation.receiver).includes(textArgument(invocation))),
  },
  generator("toUpperCase", [], (text) => text.toUpperCase()),
  generator("toLowerCase", [], (text) => text.toLowerCase()),
  generator("concat", ["String"], (text, invocation) => text + textArgument(invocation)),
  generator("substring", ["int"], substring),
  generator("substring", ["int", "int"], substring),
];

function generator(
  name: string,
  parameters: BuiltIn["parameters"],
  make: (text: string, invocation: Invocation) => string,
): BuiltIn {
  const run = (invocation: Invocation) => {
    const { machine, call, receiver } = invocation;
    return machine.makeString(make(stringOf(receiver), invocation), call.span);
  };
  return { name, parameters, returns: "String", role: "generator", run };
}

function textArgument({ call, values: [argument] }: Invocation): string {
  if (argument?.type === "String") return argument.value;
  const message = `\`NullPointerException\`: the argument of ${code(call.name)} is \`null\`. Give it a \`String\` first.`;
  throw new Problem(call.span, message);
}

function substring(text: string, { call, values }: Invocation): string {
  const [from = 0, to = text.length] = values.map(intOf);
  if (from >= 0 && from <= to && to <= text.length) return text.slice(from, to);
  throw new Problem(
    call.span,
    `\`StringIndexOutOfBoundsException\`: there is no substring from ${from} to ${to}. Both must lie from 0 to ${text.length}, in that order.`,
  );
}
