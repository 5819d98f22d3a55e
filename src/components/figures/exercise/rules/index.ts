import type { Rules } from "../check/rules.ts";
import { checkStatusRules } from "./check-status.ts";
import { positionRules } from "./position.ts";
import { listRules } from "./simple-list.ts";
import { addAndRemoveRules, rehashRules } from "./table.ts";
import { taxmanTurnRules } from "./taxman-turn.ts";

/** By slug, the exercises that are compared with the engine. */
export const RULES: Record<string, Rules<unknown> | undefined> = {
  "taxman-turn": taxmanTurnRules,
  "simple-list": listRules,
  position: positionRules,
  "add-and-remove": addAndRemoveRules,
  rehash: rehashRules,
  "check-status": checkStatusRules,
};
