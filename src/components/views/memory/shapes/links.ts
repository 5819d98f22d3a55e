// Which classes are nodes, told from the types of their fields and from how their objects are
// linked. What a class or a field is called makes no difference.
import type { HeapObject, ObjectId, Slot, Snapshot } from "../../../../java/trace/snapshot.ts";
import { scopesOf } from "../layout-stack.ts";
import { referentOf } from "../values.ts";

/** The fields by which a class's objects lead to others of their kind. */
export interface Links {
  /** One in a list, and several in a tree. */
  forward: string[];
  /** To the previous node, or to the parent. */
  back?: string;
  /** Whether a link leads to an array or a collection of children. */
  isBranching?: boolean;
}

type Instance = HeapObject & { shape: "object" };

/** A field and its object, or a variable. */
interface Holder {
  slot: Slot;
  owner?: HeapObject;
}

export function fieldsOf(object: HeapObject | undefined): Slot[] {
  return object?.shape === "object" ? object.fields : [];
}

/** The fields of live objects, and then the variables: the most lasting references come first. */
export function holdersIn(snapshot: Snapshot): Holder[] {
  const live = snapshot.objects.filter(({ isGarbage }) => !isGarbage);
  return [
    ...live.flatMap((owner) => fieldsOf(owner).map((slot) => ({ slot, owner }))),
    ...scopesOf(snapshot).flatMap(({ slots }) => slots.map((slot) => ({ slot }))),
  ];
}

/** The links of each object that is a node. */
export function findLinks(snapshot: Snapshot): Map<ObjectId, Links> {
  const holders = holdersIn(snapshot);
  const classes = new Map<string, Map<ObjectId, Instance>>();
  for (const object of snapshot.objects) {
    if (object.shape !== "object") continue;
    // Several classes may be called `Node`.
    const key = [object.type, ...object.fields.map(({ name }) => name)].join(" ");
    classes.set(key, (classes.get(key) ?? new Map<ObjectId, Instance>()).set(object.id, object));
  }
  return new Map(
    [...classes.values()].flatMap((nodes) => {
      const links = linksOfClass(nodes, holders);
      return links ? Array.from(nodes.keys(), (id) => [id, links] as const) : [];
    }),
  );
}

function linksOfClass(nodes: Map<ObjectId, Instance>, holders: Holder[]): Links | undefined {
  const [{ type, fields }] = [...nodes.values()] as [Instance];
  const ownHolders = holders.filter(({ slot }) => nodes.has(referentOf(slot.value) ?? 0));
  // A slot that holds one of them may be declared with an interface that they implement.
  const kinds = new Set([type, ...ownHolders.map(({ slot }) => slot.type)].map(erased));
  kinds.delete("Object");
  const isOfKind = (slot: Slot) => kinds.has(erased(slot.type));

  const names = fields.filter(isOfKind).map(({ name }) => name);
  const collections = fields.filter((field) => elementOf(field.type) === erased(type));
  if (collections.length > 0) {
    const back = names.length === 1 ? names.pop() : undefined;
    return { forward: [...names, ...collections.map(({ name }) => name)], back, isBranching: true };
  }
  if (names.length === 0) return undefined;
  const outsider = ownHolders.find(({ owner }) => !nodes.has(owner?.id ?? 0));
  const ends = fieldsOf(outsider?.owner).filter((field) => erased(field.type) === erased(type));
  const back = findBackLink(nodes, names, referentOf(outsider?.slot.value), ends.length > 1);
  return { forward: names.filter((name) => name !== back), back };
}

/** `java.util.Map.Entry<K, V>` is `Entry`. */
export function erased(type: string): string {
  return type.replace(/<.*>/, "").replace(/.*\./, "");
}

/** Of `Node[]`, `List<Node>` or `Map<String, Node<T>>`, it is `Node`. */
function elementOf(type: string): string | undefined {
  const element = /^(.*)\[\]$/.exec(type) ?? /<(?:[^<,]*,)?(.*)>$/.exec(type);
  return element?.[1] && erased(element[1].trim());
}

/**
 * The field that undoes the others, if there is one. `first` is the node that the rest hang from,
 * and `hasTwoEnds` says that its holder keeps two nodes, as a list keeps its head and its tail.
 */
function findBackLink(
  nodes: Map<ObjectId, Instance>,
  names: string[],
  first: ObjectId | undefined,
  hasTwoEnds: boolean,
): string | undefined {
  const follow = (id: ObjectId | undefined, name: string) =>
    referentOf(fieldsOf(nodes.get(id ?? 0)).find((field) => field.name === name)?.value);
  const live = [...nodes.values()].filter(({ isGarbage }) => !isGarbage);
  const edges = (live.length > 0 ? live : [...nodes.values()]).flatMap(({ id: from }) =>
    names.flatMap((name) => {
      const to = follow(from, name);
      if (to === undefined || !nodes.has(to)) return [];
      const isUndone = names.some((other) => other !== name && follow(to, other) === from);
      return { from, to, name, isUndone };
    }),
  );

  const undone = edges.filter(({ isUndone }) => isUndone);
  const hasFork = new Set(edges.map(({ from }) => from)).size < edges.length;
  const isPaired = undone.length > 0 && 2 * undone.length >= edges.length;
  if (!isPaired && !(names.length === 2 && hasTwoEnds && !hasFork)) return undefined;

  const reach = (name: string) => {
    const seen = new Set<ObjectId>();
    for (let id = first; id !== undefined && !seen.has(id); id = follow(id, name)) seen.add(id);
    return seen.size;
  };
  const pairs = (name: string) => undone.filter((edge) => edge.name === name).length;
  const newerLessOlder = (name: string) =>
    edges.reduce((sum, edge) => sum + (edge.name === name ? Math.sign(edge.to - edge.from) : 0), 0);
  // It is in every pair, leads nowhere from the first node, and mostly leads to older nodes.
  return names.toSorted(
    (a, b) => pairs(b) - pairs(a) || reach(a) - reach(b) || newerLessOlder(a) - newerLessOlder(b),
  )[0];
}
