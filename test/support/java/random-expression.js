import { calculate, INT_OPERATORS, nonNull, show } from "./model.js";

// An expression is its Java `text` and a function that evaluates it on the model.

const COMPARISONS = {
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
};

const GENERATORS = {
  union: (a, b) => [...a, ...b],
  intersection: (a, b) => [...a].filter((member) => b.has(member)),
  minus: (a, b) => [...a].filter((member) => !b.has(member)),
};

const constant = (value, text = String(value)) => ({ text, run: () => value });

/** Evaluates the parts from left to right, then combines their values. */
export const combined = (text, parts, combine) => ({
  text,
  run: (model) => combine(...parts.map((part) => part.run(model)), model),
});

/** `context` has the dice (`below`, `oneOf`), and the `variables` and `methods` in sight. */
export function expression(type, context, depth = 2) {
  const { below, oneOf } = context;
  const part = (partType) => expression(partType, context, depth - 1);
  const variables = context.variables.filter((variable) => variable.type === type);
  if (depth <= 0 || below(4) === 0) {
    if (variables.length === 0 || below(4) === 0) return LITERALS[type](context);
    const { name } = oneOf(variables);
    return { text: name, run: (model) => model.variables.get(name) };
  }
  const methods = context.methods.filter((method) => method.returns === type);
  const assignable = variables.filter((variable) => !variable.final);
  const roll = below(12);
  if (roll < 3 && methods.length > 0) return methodCall(oneOf(methods), context, depth - 1);
  if (roll === 3 && assignable.length > 0) {
    const [{ name }, value] = [oneOf(assignable), part(type)];
    const assign = (result, model) => (model.variables.set(name, result), result);
    return combined(`(${name} = ${value.text})`, [value], assign);
  }
  if (roll === 4) {
    const [test, yes, no] = [part("boolean"), part(type), part(type)];
    const run = (model) => (test.run(model) ? yes : no).run(model);
    return { text: `(${test.text} ? ${yes.text} : ${no.text})`, run };
  }
  return oneOf(COMPOUNDS[type])(part, context);
}

export function methodCall(method, context, depth = 1) {
  const parts = method.parameters.map(({ type }) => expression(type, context, depth));
  const text = `${method.name}(${parts.map((part) => part.text).join(", ")})`;
  return {
    text,
    run: (model) =>
      method.run(
        parts.map((part) => part.run(model)),
        model,
      ),
  };
}

export function generatorCall(part, { oneOf }) {
  const [name, a, b] = [oneOf(Object.keys(GENERATORS)), part("SetOfInt"), part("SetOfInt")];
  return combined(`${a.text}.${name}(${b.text})`, [a, b], (left, right, model) =>
    model.newSet(GENERATORS[name](nonNull(left).members, nonNull(right).members)),
  );
}

const LITERALS = {
  int: ({ below, oneOf }) =>
    below(8) > 0
      ? constant(below(7) + 1)
      : oneOf([
          constant(0),
          constant(-3, "(-3)"),
          constant(1_234_567_891),
          constant(2 ** 31 - 1, "Integer.MAX_VALUE"),
          constant(-(2 ** 31), "Integer.MIN_VALUE"),
        ]),
  boolean: ({ oneOf }) => constant(oneOf([true, false])),
  SetOfInt({ below, oneOf }) {
    const members = Array.from({ length: below(5) }, () => below(9) - 1);
    const first = below(5);
    const [text, values] = oneOf([
      ["new SetOfInt()", []],
      [`SetOfInt.of(${members.join(", ")})`, members],
      [`SetOfInt.range(${first}, ${first + 2})`, [first, first + 1, first + 2]],
    ]);
    return { text, run: (model) => model.newSet(values) };
  },
};

const COMPOUNDS = {
  SetOfInt: [generatorCall],
  int: [
    (part, { oneOf }) => {
      const [operator, a, b] = [oneOf(Object.keys(INT_OPERATORS)), part("int"), part("int")];
      return combined(`(${a.text} ${operator} ${b.text})`, [a, b], (x, y) =>
        calculate(operator, x, y),
      );
    },
    (part) => {
      const set = part("SetOfInt");
      return combined(`${set.text}.size()`, [set], (value) => nonNull(value).members.size);
    },
    (part) => {
      const a = part("int");
      return combined(`Math.abs(${a.text})`, [a], (x) => (x < 0 ? calculate("-", 0, x) : x));
    },
  ],
  boolean: [
    (part, { oneOf }) => {
      const [operator, a, b] = [oneOf(Object.keys(COMPARISONS)), part("int"), part("int")];
      return combined(`(${a.text} ${operator} ${b.text})`, [a, b], COMPARISONS[operator]);
    },
    (part, { oneOf }) => {
      const [operator, a, b] = [oneOf(["&&", "||"]), part("boolean"), part("boolean")];
      const run = (model) =>
        operator === "&&" ? !a.run(model) && b.run(model) : !a.run(model) || b.run(model);
      return { text: `(!${a.text} ${operator} ${b.text})`, run };
    },
    (part) => {
      const [set, member] = [part("SetOfInt"), part("int")];
      const contains = (value, number) => nonNull(value).members.has(number);
      return combined(`${set.text}.contains(${member.text})`, [set, member], contains);
    },
    (part) => {
      const [a, b] = [part("SetOfInt"), part("SetOfInt")];
      return combined(
        `${a.text}.equals(${b.text})`,
        [a, b],
        (x, y) => show(nonNull(x)) === show(y),
      );
    },
    (part) => {
      const [a, b] = [part("SetOfInt"), part("SetOfInt")];
      return combined(`(${a.text} == ${b.text})`, [a, b], (x, y) => x === y);
    },
  ],
};
