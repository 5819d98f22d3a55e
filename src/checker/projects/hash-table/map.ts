import type { Random } from "../../../engine/random.ts";
import type { Trial } from "../../driver.ts";
import { call, type Call } from "../calls.ts";
import { endlessLoop, firstOf, identityForEquality } from "../common-causes.ts";
import { exactly, type Expectation } from "../expectations.ts";
import type { Model, Specification } from "../specification.ts";
import { itemOf, type Item } from "./items.ts";
import { everyChange, randomCalls, trialOf } from "./sequences.ts";

const questionsOn = (key: number) => [
  call("contains", key),
  call("getValue", key),
  call("has", key, { copy: "a" }),
  call("has", key, "b"),
];

function* trials(random: Random): Generator<Trial<Call>> {
  const changes = [
    call("add", 1000, "a"),
    call("add", 1000, "b"),
    call("add", 1011, "b"),
    call("update", 1000, "b"),
    call("remove", 1000),
  ];
  yield* everyChange(changes, 3, [
    call("size"),
    ...questionsOn(1000),
    ...questionsOn(1011),
    call("pairsToArray"),
  ]);
  for (let round = 0; round < 10; round++) {
    const [key, value] = [() => random.between(-20, 20), () => random.pick(["a", "b"]) as string];
    const makers = [
      () => call("add", key(), value()),
      () => call("update", key(), value()),
      () => call("remove", key()),
      () => random.pick(questionsOn(key())) as Call,
    ];
    yield trialOf(...randomCalls(random, 100, makers), call("size"));
  }
}

function pairs(size: number): Expectation {
  const fault = ({ plain }: { plain: unknown }) =>
    !Array.isArray(plain)
      ? "no array"
      : plain.length === size
        ? undefined
        : `an array of ${plain.length}`;
  return { text: `an array of ${size}`, fault };
}

function model(): Model {
  const values = new Map<Item, Item>();
  return {
    expect({ method, args }) {
      const [key, value] = [itemOf(args[0]), itemOf(args[1])];
      const isThere = values.has(key);
      if (method === "pairsToArray") return pairs(values.size);
      if (method === "remove") return exactly(values.delete(key));
      if (method === (isThere ? "update" : "add")) values.set(key, value);
      return exactly(
        {
          add: !isThere,
          update: isThere,
          contains: isThere,
          size: values.size,
          has: values.get(key) === value,
          getValue: values.get(key) ?? null,
        }[method],
      );
    },
  };
}

export const HASH_MAP: Specification = {
  className: "HashMap",
  variable: "map",
  create: () => ["HashMap<Integer, String>", { new: "HashMap<>", with: [] }],
  trials,
  model,
  isMutator: ({ method }) => ["add", "update", "remove"].includes(method),
  diagnose: firstOf(identityForEquality, endlessLoop),
  tried: ["Adding, updating, removing and looking up, in case the given class has been changed."],
  notTried: ["Its cost."],
};
