import { calculate, INT_OPERATORS, Model, nonNull, show, Thrown } from "./model.js";
import { combined, expression, generatorCall, methodCall } from "./random-expression.js";

// A statement is its Java `text` and a function that runs it on the model and returns any jump.

const TYPES = ["SetOfInt", "SetOfInt", "int", "boolean"];
export const CHECKPOINT = "checkpoint\n";

/** A valid program that ends, and what the model makes of it. `below(n)` rolls 0 to n − 1. */
export function randomProgram(below) {
  let names = 0;
  const oneOf = (options) => options[below(options.length)];
  const context = { below, oneOf, fresh: () => `v${++names}`, methods: [], variables: [] };
  for (let left = below(4); left > 0; left--) context.methods.push(method(context));
  const main = sequence({ ...context, variables: [], isMain: true }, 4 + below(10), 2);

  const model = new Model();
  let thrown;
  try {
    main.run(model);
  } catch (error) {
    if (!(error instanceof Thrown)) throw error;
    thrown = error.message;
  }
  return {
    methods: context.methods.map(({ text }) => text).join("\n"),
    main: main.text,
    model,
    thrown,
  };
}

function method(outer) {
  const { below, oneOf, fresh } = outer;
  const [name, returns] = [`m${fresh()}`, oneOf([...TYPES, "void"])];
  const parameters = Array.from({ length: below(4) }, () => ({
    name: fresh(),
    type: oneOf(TYPES),
  }));
  const context = { ...outer, variables: [...parameters], returns };
  const [body, ending] = [sequence(context, 1 + below(3), 1), returning(context)];
  const header = `static ${returns} ${name}(${parameters.map((p) => `${p.type} ${p.name}`).join(", ")})`;
  const run = (values, model) =>
    model.inFrame(
      parameters.map((parameter, index) => [parameter.name, values[index]]),
      () => (body.run(model) ?? ending.run(model)).value,
    );
  return { name, returns, parameters, run, text: `${header} {\n${body.text}\n${ending.text}\n}` };
}

function returning(context) {
  if (context.returns === "void") return { text: "return;", run: () => ({ kind: "return" }) };
  const result = expression(context.returns, context);
  return combined(`return ${result.text};`, [result], (value) => ({ kind: "return", value }));
}

function sequence(context, length, depth) {
  const makers = depth > 0 ? [...SIMPLE, ...NESTING] : SIMPLE;
  const statements = Array.from({ length }, () => context.oneOf(makers)(context, depth - 1));
  return {
    text: statements.map(({ text }) => text).join("\n"),
    run: (model) => statements.reduce((jump, statement) => jump ?? statement.run(model), undefined),
  };
}

function block(context, depth, ...extra) {
  const inner = { ...context, variables: [...context.variables, ...extra] };
  const body = sequence(inner, 1 + context.below(3), depth);
  return { text: `{\n${body.text}\n}`, run: (model) => model.inBlock(() => body.run(model)) };
}

/** A statement that ends normally. */
const effect = (text, parts, act = () => {}) =>
  combined(text, parts, (...values) => void act(...values));

function declaration(context) {
  const variable = {
    name: context.fresh(),
    type: context.oneOf(TYPES),
    final: context.below(6) === 0,
  };
  const value = expression(variable.type, context);
  const type = `${variable.final ? "final " : ""}${context.oneOf([variable.type, variable.type, "var"])}`;
  context.variables.push(variable);
  return effect(`${type} ${variable.name} = ${value.text};`, [value], (result, model) =>
    model.variables.set(variable.name, result),
  );
}

function assignment(context) {
  const { below, oneOf } = context;
  const assignable = context.variables.filter((variable) => !variable.final);
  if (assignable.length === 0) return declaration(context);
  const { name, type } = oneOf(assignable);
  const isNull = type === "SetOfInt" && below(6) === 0;
  const value = isNull ? { text: "null", run: () => null } : expression(type, context);
  const operator = type === "int" ? oneOf(["", ...Object.keys(INT_OPERATORS)]) : "";
  const before = { run: (model) => model.variables.get(name) };
  return effect(`${name} ${operator}= ${value.text};`, [before, value], (old, result, model) =>
    model.variables.set(name, operator ? calculate(operator, old, result) : result),
  );
}

function mutation(context) {
  const name = context.oneOf(["insert", "remove"]);
  const [set, member] = [
    expression("SetOfInt", context, context.below(2)),
    expression("int", context, 1),
  ];
  return effect(`${set.text}.${name}(${member.text});`, [set, member], (value, number) =>
    nonNull(value).members[name === "insert" ? "add" : "delete"](number),
  );
}

function bareCall(context) {
  const call =
    context.methods.length > 0 && context.below(3) > 0
      ? methodCall(context.oneOf(context.methods), context)
      : generatorCall((type) => expression(type, context, 1), context);
  return effect(`${call.text};`, [call]);
}

function print(context) {
  const value = expression(context.oneOf(TYPES), context, 3);
  return effect(`System.out.println("= " + ${value.text});`, [value], (result, model) => {
    model.output += `= ${show(result)}\n`;
  });
}

function checkpointOrJump(context) {
  const { below, oneOf, isMain, inLoop } = context;
  if (isMain && (!inLoop || below(2) === 0)) {
    return effect('System.out.println("checkpoint");', [], (model) => {
      model.output += CHECKPOINT;
      model.checkpoints.push(model.garbage());
    });
  }
  const [test, kind] = [expression("boolean", context), oneOf(["break", "continue"])];
  const leavesLoop = inLoop && (isMain || below(2) === 0);
  const jump = leavesLoop ? { text: `${kind};`, run: () => ({ kind }) } : returning(context);
  return {
    text: `if (${test.text}) ${jump.text}`,
    run: (model) => (test.run(model) ? jump.run(model) : undefined),
  };
}

function choice(context, depth) {
  const [test, yes, no] = [
    expression("boolean", context),
    block(context, depth),
    block(context, depth),
  ];
  return {
    text: `if (${test.text}) ${yes.text} else ${no.text}`,
    run: (model) => (test.run(model) ? yes : no).run(model),
  };
}

/** Runs `body` with `name` set to each value that `next` gives. */
function repeat(name, next, body, model) {
  for (let value = next(); value !== undefined; value = next()) {
    const jump = model.inBlock(() => (model.variables.set(name, value), body.run(model)));
    if (jump?.kind === "return") return jump;
    if (jump?.kind === "break") break;
  }
  return undefined;
}

function loopBody(context, depth) {
  const name = context.fresh();
  return [name, block({ ...context, inLoop: true }, depth, { name, type: "int", final: true })];
}

function countedLoop(context, depth) {
  const [rounds, [name, body]] = [context.below(4), loopBody(context, depth)];
  const run = (model) => {
    let round = 0;
    return repeat(name, () => (round < rounds ? round++ : undefined), body, model);
  };
  return { text: `for (int ${name} = 0; ${name} < ${rounds}; ${name}++) ${body.text}`, run };
}

/** The same walk, by a for-each or by an iterator that stays behind in a variable. */
function walk(context, depth) {
  const set = expression("SetOfInt", context, 1);
  const iterator = context.below(2) === 0 ? context.fresh() : undefined;
  const [name, body] = loopBody(context, depth);
  // The body may feed the set that it walks, so the walk stops at 9.
  const guarded = `if (${name} > 9) break;\n${body.text}`;
  const text = iterator
    ? `Iterator<Integer> ${iterator} = ${set.text}.iterator();
while (${iterator}.hasNext()) {\nint ${name} = ${iterator}.next();\n${guarded}\n}`
    : `for (int ${name} : ${set.text}) {\n${guarded}\n}`;
  const run = (model) => {
    const walked = nonNull(set.run(model));
    const place = iterator ? model.newIterator(walked) : { set: walked, last: -Infinity };
    if (iterator) model.variables.set(iterator, place);
    const next = () => ((place.last = model.peek(place)) <= 9 ? place.last : undefined);
    model.walking.push(walked);
    const jump = repeat(name, next, body, model);
    model.walking.pop();
    return jump;
  };
  return { text, run };
}

const SIMPLE = [
  declaration,
  declaration,
  assignment,
  assignment,
  mutation,
  bareCall,
  print,
  checkpointOrJump,
];
const NESTING = [choice, countedLoop, walk];
