import type { Arrangement } from "../arrangement.ts";
import { groupByShape } from "./group.ts";
import { routeBetweenCards } from "./route.ts";

/** Linked nodes as a row, an array of chains as a table, and a tree as a tree. */
export const BY_SHAPE: Arrangement = { group: groupByShape, route: routeBetweenCards };
