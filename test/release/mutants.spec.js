// Every mechanical change to a model class is caught by the checker, unless it changes no required behaviour.
import { expect, test } from "@playwright/test";
import { planHashTable } from "../../lib/checker/projects/hash-table/plan.js";
import { loadCompiler, loadModels } from "../../lib/cli/load-compiler.js";
import { mutantsOf } from "../checker/projects/mutants.js";

/** For each class, the mutants that are still correct, and why. */
const HARMLESS = {
  Position: [[/ROW_WEIGHT (= |\* row - col)/, "another good hash"]],
  SimpleList: [],
  HashTable: [
    [/^isGrowthFutile: .*(>= Math|\+ itemCount)|GUARD_/, "the growth guard is not required"],
    [
      /least = (3 \* table.length \+ 1|2 \* table.length \+ 2)/,
      "another prime above twice the size",
    ],
    [/^nextPrime: .*Math.max/, "it is never asked for a prime below 3"],
    [/capacity < \(0\)/, "no rule covers rehash(0)"],
    [
      /^getAvgChainLength: (if \(chainCount == \(-1\)|return \(?-?1)/,
      "no rule covers an empty table",
    ],
  ],
  HashMap: [[/^equals: return true/, "a pair is only ever compared with pairs"]],
  TentTree: [
    [/^toString:/, "it is given"],
    [/^positionsOf: .*(<=|\(-1\))/, "cells off the board are empty"],
    [/^posTouching: .* - way/, "the eight ways are symmetrical"],
  ],
};

for (const [name, harmless] of Object.entries(HARMLESS)) {
  test(`no harmful mutant of ${name} survives`, async () => {
    const [compiler, models] = [await loadCompiler(), loadModels()];
    const path = `${name}.java`;
    const mutants = mutantsOf(models.find((file) => file.path === path).text);
    const survivors = mutants.filter(({ text }) => {
      const files = models.map((file) => (file.path === path ? { path, text } : file));
      return (
        planHashTable({ compiler, models, files })
          .classes.find((each) => each.name === name)
          .check([]).verdict !== "fail"
      );
    });
    expect(mutants.length).toBeGreaterThan(10);
    expect(
      survivors
        .map((each) => each.name)
        .filter((each) => !harmless.some(([pattern]) => pattern.test(each))),
    ).toEqual([]);
  });
}
