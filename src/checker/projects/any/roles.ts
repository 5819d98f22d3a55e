// What a method of a set, a map or a list can be for, and the signatures and names that suggest it.
import type { MethodSymbol } from "../../../java/semantics/symbols.ts";

export type Kind = "set" | "map" | "list";

/** A map's keys are its items. */
export type Parameter = "item" | "value" | "index";

/** What a type can stand for. In a list of `int`, an `int` is both an item and an index. */
export type Sort = Parameter | "boolean" | "many" | "text" | "nothing";

export interface Member {
  /** Such as `insert(E)`. */
  signature: string;
  name: string;
  parameters: Sort[][];
  result: Sort[];
  symbol: MethodSymbol;
}

interface Description {
  kinds: Kind[];
  parameters: Parameter[];
  /** Missing if it changes the structure, and may then return anything. */
  result?: Sort;
  /** A name that means this, so that a wrong answer is a fault. */
  name?: RegExp;
  /** A name that may mean this, if the method also behaves so. */
  possibleName?: RegExp;
}

const ALL: Kind[] = ["set", "map", "list"];
const LIST: Kind[] = ["list"];
const MAP: Kind[] = ["map"];

const ADD = "add|insert|put|store|include";
const REMOVE = "remove|delete|erase|discard|del";
const GET = "get|lookup|retrieve|fetch|find|search";
const AT = "(at|by)?(index|position|pos|nth)?";
const FRONT = "(at)?(first|front|head|start|beginning)";
const BACK = "(at)?(last|back|tail|end|rear)";
const words = (pattern: string) => new RegExp(`^(${pattern})(value)?$`);

/** Where several fit a method, the earlier is the more usual. */
const DESCRIPTIONS = {
  add: { kinds: ["set"], parameters: ["item"], name: words(ADD) },
  "add at the end": {
    kinds: LIST,
    parameters: ["item"],
    name: words(`${ADD}|append|(add|insert|push)${BACK}`),
  },
  "add at the front": {
    kinds: LIST,
    parameters: ["item"],
    name: words(`${ADD}|prepend|(add|insert|push)${FRONT}`),
  },
  "add in rising order": {
    kinds: LIST,
    parameters: ["item"],
    name: words("(add|insert)(sorted|order|ordered)?|sorted(add|insert)"),
  },
  "add in falling order": {
    kinds: LIST,
    parameters: ["item"],
    possibleName: words("(add|insert)(sorted|order|ordered)?"),
  },
  "add at an index": {
    kinds: LIST,
    parameters: ["index", "item"],
    name: words(`(add|insert)${AT}`),
  },
  "add at an index, item first": {
    kinds: LIST,
    parameters: ["item", "index"],
    name: words(`(add|insert)${AT}`),
  },
  "set at an index": {
    kinds: LIST,
    parameters: ["index", "item"],
    name: words(`(set|replace|update)${AT}`),
  },
  "set at an index, item first": {
    kinds: LIST,
    parameters: ["item", "index"],
    name: words(`(set|replace|update)${AT}`),
  },
  put: {
    kinds: MAP,
    parameters: ["item", "value"],
    name: words(`${ADD}|set|define|associate|bind|putifabsent`),
  },
  "replace a value": {
    kinds: MAP,
    parameters: ["item", "value"],
    possibleName: words("replace|update"),
  },
  "remove at an index": {
    kinds: LIST,
    parameters: ["index"],
    name: new RegExp(`^(${REMOVE})${AT}$`),
  },
  remove: { kinds: ALL, parameters: ["item"], name: words(`(${REMOVE})(by|firstoccurrence)?`) },
  "remove every copy": {
    kinds: ["set", "list"],
    parameters: ["item"],
    possibleName: words(`(${REMOVE})(by|all|every)?`),
  },
  "remove the first": {
    kinds: LIST,
    parameters: [],
    name: words(`(${REMOVE}|pop|poll)${FRONT}`),
    possibleName: words(REMOVE),
  },
  "remove the last": {
    kinds: LIST,
    parameters: [],
    name: words(`(${REMOVE}|pop|poll)${BACK}`),
    possibleName: words(REMOVE),
  },
  clear: {
    kinds: ALL,
    parameters: [],
    name: words("clear|makeempty"),
    possibleName: words("reset|removeall|empty"),
  },
  contains: {
    kinds: ALL,
    parameters: ["item"],
    result: "boolean",
    name: /^((check)?contains?|has|(is)?member|includes|exists|ispresent|find|search|lookup)$/,
    possibleName: words("contains|has|is|get"),
  },
  "contains a value": {
    kinds: MAP,
    parameters: ["value"],
    result: "boolean",
    name: /^(contains|has)value$/,
    possibleName: /^contains$/,
  },
  get: {
    kinds: MAP,
    parameters: ["item"],
    result: "value",
    name: words("get|lookup|retrieve|fetch"),
    possibleName: words(`${GET}|value|valuefor`),
  },
  "get at an index": {
    kinds: LIST,
    parameters: ["index"],
    result: "item",
    name: words(`(get|retrieve)(value)?${AT}|(value)?at`),
  },
  "find the stored item": {
    kinds: ["set", "list"],
    parameters: ["item"],
    result: "item",
    possibleName: words(GET),
  },
  "index of": {
    kinds: LIST,
    parameters: ["item"],
    result: "index",
    name: words("(get)?index"),
    possibleName: words("(get)?position|find|search|locate"),
  },
  "last index of": { kinds: LIST, parameters: ["item"], result: "index", name: words("lastindex") },
  "count the copies": {
    kinds: ["set", "list"],
    parameters: ["item"],
    result: "index",
    name: words("(get)?frequency"),
    possibleName: words("(get)?count|(count)?occurrences"),
  },
  "get the first": {
    kinds: LIST,
    parameters: [],
    result: "item",
    name: words(`(get|peek)${FRONT}|first|front`),
  },
  "get the last": {
    kinds: LIST,
    parameters: [],
    result: "item",
    name: words(`(get|peek)${BACK}|last|back`),
  },
  "get the least": { kinds: ALL, parameters: [], result: "item", name: /^(get|find)?min(imum)?$/ },
  "get the greatest": {
    kinds: ALL,
    parameters: [],
    result: "item",
    name: /^(get|find)?max(imum)?$/,
  },
  size: {
    kinds: ALL,
    parameters: [],
    result: "index",
    name: /^(get)?(current)?(size|length|count|cardinality|num|number)$/,
  },
  "is empty": { kinds: ALL, parameters: [], result: "boolean", name: /^(is)?empty$/ },
  iterate: {
    kinds: ALL,
    parameters: [],
    result: "many",
    name: /^iterator$/,
    possibleName: /^(get)?(all)?(iterator|values|array|order|inorder)?$/,
  },
  "iterate over the values": {
    kinds: MAP,
    parameters: [],
    result: "many",
    possibleName: /^(get)?(values?)?(iterator)?$/,
  },
  "write as text": { kinds: LIST, parameters: [], result: "text", possibleName: /^string$/ },
} satisfies Record<string, Description>;

export type Role = keyof typeof DESCRIPTIONS;
export const ROLES: Record<Role, Description> = DESCRIPTIONS;
export const NO_ROLE = "not checked";

export const isChange = (role: Role) => ROLES[role].result === undefined;
export const isAdding = (role: Role) => role === "put" || role.startsWith("add");
export const isRemoving = (role: Role) => role.startsWith("remove");
