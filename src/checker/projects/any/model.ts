// A plain list of entries, which says what any set, map or list should give.
import { writePlain, type Plain } from "../../runners/java/plain.ts";
import type { Call } from "../calls.ts";
import { exactly, inAnyOrder, meeting, NO_EXCEPTION, type Expectation } from "../expectations.ts";
import type { Item } from "../hash-table/items.ts";
import type { Model } from "../specification.ts";
import { methodOf, operandOf, type Method, type Reading } from "./reading.ts";
import { isAdding, isChange, isRemoving } from "./roles.ts";

/** In a set or a list, the value is the item again. */
interface Entry {
  item: Item;
  value: Item;
}

const compare = (a: Item, b: Item) => (a < b ? -1 : a > b ? 1 : 0);

export class PlainModel implements Model {
  entries: Entry[] = [];
  private readonly reading: Reading;
  private readonly limit: number;
  /** Every value that was ever stored. A miss may give anything else. */
  private readonly seen = new Set<Plain>();
  private additions = 0;

  constructor(reading: Reading, limit = Infinity) {
    this.reading = reading;
    this.limit = limit;
  }

  expect(call: Call): Expectation | undefined {
    if (call.on) return NO_EXCEPTION;
    const method = methodOf(call);
    const { role, member } = method;
    const item = operandOf(call, "item") ?? 0;
    const entry = { item, value: operandOf(call, "value") ?? item };
    const given = operandOf(call, "index");
    const index = given === undefined ? undefined : Number(given) - this.reading.firstIndex;
    const end = this.entries.length + (isAdding(role) ? 1 : 0);
    if (index !== undefined && (index < 0 || index >= end))
      return method.checksIndex && index === end ? this.refusal(method) : undefined;
    if (method.needsPresence && this.indexOf(item) < 0) return undefined;

    const expectation = isAdding(role)
      ? this.add(method, entry, index)
      : isChange(role)
        ? this.change(method, entry, index)
        : this.answer(method, entry, index);
    return expectation && { ...expectation, isVoid: member.result.includes("nothing") };
  }

  private get items(): Item[] {
    return this.entries.map(({ item }) => item);
  }

  private indexOf(item: Item): number {
    return this.entries.findIndex((entry) => entry.item === item);
  }

  private add(method: Method, entry: Entry, index: number | undefined): Expectation | undefined {
    const old = this.entries[this.indexOf(entry.item)];
    if (old && method.duplicates === "unknown") return undefined;
    if (old && method.duplicates === "refused")
      return this.orRefusal(
        method.member.result.includes("boolean") ? this.result(method, false) : NO_EXCEPTION,
      );
    // A removal need not free a slot of a table, since it may leave a marker there.
    const used = this.reading.shape.kind === "list" ? this.entries.length : this.additions;
    const place = index ?? this.placeFor(method, entry.item);
    if (used >= this.limit || place === undefined) return undefined;
    this.seen.add(entry.value);
    if (old && method.role === "put") return this.replace(method, old, entry);
    this.entries.splice(place, 0, entry);
    this.additions++;
    if (method.role !== "put") return this.result(method, true);
    return this.result(
      method,
      true,
      method.returnsNewValue ? exactly(entry.value) : this.noValue(),
    );
  }

  private placeFor({ role }: Method, item: Item): number | undefined {
    if (role === "add at the front") return 0;
    if (!role.endsWith("order")) return this.entries.length;
    const sign = role === "add in rising order" ? 1 : -1;
    const { items } = this;
    const isSorted = items.every((each, at) => sign * compare(items[at - 1] ?? each, each) <= 0);
    return isSorted ? items.filter((each) => sign * compare(each, item) <= 0).length : undefined;
  }

  private replace(method: Method, old: Entry, entry: Entry): Expectation {
    const answer = exactly(method.returnsNewValue ? entry.value : old.value);
    this.seen.add(entry.value);
    Object.assign(old, entry);
    return this.result(method, undefined, answer);
  }

  private change(method: Method, entry: Entry, index: number | undefined): Expectation | undefined {
    const { role } = method;
    if (role === "clear") {
      this.entries = [];
      return NO_EXCEPTION;
    }
    const isAtAnEnd = role === "remove the first" || role === "remove the last";
    const place =
      index ??
      (!isAtAnEnd
        ? this.indexOf(entry.item)
        : role === "remove the first"
          ? 0
          : this.entries.length - 1);
    const old = this.entries[place];
    if (!old)
      return role.startsWith("remove") && !isAtAnEnd
        ? this.orRefusal(this.result(method, false, this.noValue()))
        : undefined;
    if (!isRemoving(role)) return this.replace(method, old, entry);
    this.entries = this.entries.filter((each) =>
      role === "remove every copy" ? each.item !== old.item : each !== old,
    );
    return this.result(method, true, exactly(old.value));
  }

  private answer({ role }: Method, { item, value }: Entry, index = 0): Expectation | undefined {
    const { entries, items } = this;
    const { firstIndex, shape } = this.reading;
    const found = entries[this.indexOf(item)];
    const ifAny = (wanted: Item | undefined) =>
      wanted === undefined ? undefined : exactly(wanted);
    switch (role) {
      case "contains":
        return found ? exactly(true) : this.orRefusal(exactly(false));
      case "contains a value":
        return exactly(entries.some((entry) => entry.value === value));
      case "get":
      case "find the stored item":
        return found ? exactly(found.value) : this.orRefusal(this.noValue());
      case "index of":
      case "last index of":
        if (!found) return this.orRefusal(this.noIndex());
        if (this.reading.adder.role.endsWith("order"))
          return meeting(
            `an index of ${writePlain(item)}`,
            (got) => items[Number(got) - firstIndex] === item,
          );
        return exactly(
          firstIndex + (role === "index of" ? items.indexOf(item) : items.lastIndexOf(item)),
        );
      case "count the copies":
        return exactly(items.filter((each) => each === item).length);
      case "get at an index":
      case "get the first":
        return ifAny(items[index]);
      case "get the last":
        return ifAny(items.at(-1));
      case "get the least":
      case "get the greatest":
        return ifAny(items.toSorted(compare).at(role === "get the least" ? 0 : -1));
      case "size":
        return exactly(entries.length);
      case "is empty":
        return exactly(entries.length === 0);
      case "iterate":
        return this.orRefusal(
          shape.kind === "list" ? exactly(items) : inAnyOrder(items),
          items.length === 0,
        );
      case "iterate over the values":
        return this.orRefusal(inAnyOrder(entries.map((entry) => entry.value)), items.length === 0);
      default:
        return items.some((each) => typeof each === "string") ? undefined : textWith(items);
    }
  }

  /** What a change returns: whether it did anything, or a value, or something that no rule covers. */
  private result(
    { member, hasFreeResult }: Method,
    isDone?: boolean,
    value?: Expectation,
  ): Expectation {
    if (hasFreeResult) return NO_EXCEPTION;
    if (member.result.includes("boolean"))
      return isDone === undefined ? NO_EXCEPTION : exactly(isDone);
    const isValue = member.result.includes(this.reading.shape.kind === "map" ? "value" : "item");
    return (isValue ? value : undefined) ?? NO_EXCEPTION;
  }

  private noValue(): Expectation {
    const seen = new Set(this.seen);
    return meeting("no value, such as null", (got) => !seen.has(got));
  }

  private noIndex(): Expectation {
    const { firstIndex } = this.reading;
    const end = firstIndex + this.entries.length;
    return meeting("no index, such as -1", (got) => Number(got) < firstIndex || Number(got) >= end);
  }

  private orRefusal(expectation: Expectation, isAllowed = true): Expectation {
    return { ...expectation, mayThrow: isAllowed && this.reading.isRefusal };
  }

  private refusal({ member }: Method): Expectation {
    const text = "an exception, because the index is past the end";
    return {
      ...meeting(text, () => false),
      mayThrow: true,
      isVoid: member.result.includes("nothing"),
    };
  }
}

function textWith(items: Item[]): Expectation {
  return meeting(
    `text that lists ${writePlain(items)}`,
    (got) => typeof got === "string" && (got.match(/\d+/g) ?? []).join() === items.join(),
  );
}
