import type { Rules } from "../../../../checker/rules.ts";
import { checkStatusRules } from "../../../../checker/exercises/check-status/exercise.ts";
import { positionRules } from "../../../../checker/exercises/position/exercise.ts";
import { listRules } from "../../../../checker/exercises/simple-list/exercise.ts";
import { addAndRemoveRules, rehashRules } from "../../../../checker/tables/trials.ts";
import { taxmanTurnRules } from "../../../../checker/exercises/taxman-turn/exercise.ts";

/** By slug, the exercises that are compared with the engine. */
export const RULES: Record<string, Rules<unknown> | undefined> = {
  "taxman-turn": taxmanTurnRules,
  "simple-list": listRules,
  position: positionRules,
  "add-and-remove": addAndRemoveRules,
  rehash: rehashRules,
  "check-status": checkStatusRules,
};
