// Sorts the objects of a snapshot into the shapes that a teacher would draw.
import type {
  HeapObject,
  ObjectId,
  Slot,
  Snapshot,
  Value,
} from "../../../../java/trace/snapshot.ts";
import { linesIn, referentsOf } from "../entries.ts";
import { referentOf } from "../values.ts";
import { erased, fieldsOf, findLinks, holdersIn, type Links } from "./links.ts";

/** An object in a row, with the objects that only hold its data. */
export interface RowItem {
  object: HeapObject;
  /** The names of the fields that lead along the row, and back. */
  next?: string;
  back?: string;
  payload: HeapObject[];
}

export interface TreeNode {
  object: HeapObject;
  links: Links;
  /** One for each forward link, or for each object in a collection of children. */
  children: (TreeNode | undefined)[];
}

/** An object that belongs to no shape is a row of one. */
export type Shape =
  | { kind: "row"; items: RowItem[] }
  /** An array or a collection, with a row beside each of its lines. */
  | { kind: "table"; object: HeapObject; rows: RowItem[][] }
  | { kind: "tree"; root: TreeNode };

/** Arrays of these hold values that are written in their cells. */
const WRITTEN_INLINE =
  /^([a-z]+|[A-Z]|Object|Comparable|String|Integer|Long|Short|Byte|Double|Float|Character|Boolean)\[\]$/;

export function findShapes(snapshot: Snapshot): Shape[] {
  return new ShapeFinder(snapshot).find();
}

class ShapeFinder {
  private readonly snapshot: Snapshot;
  private readonly objects: Map<ObjectId | undefined, HeapObject>;
  private readonly links: Map<ObjectId, Links>;
  private readonly listNodeTypes: Set<string>;
  /** The objects that a node leads to. */
  private readonly followers: Set<HeapObject>;
  private readonly placed = new Set<HeapObject>();
  private readonly rows: RowItem[][] = [];
  private readonly shapes: Shape[] = [];

  constructor(snapshot: Snapshot) {
    this.snapshot = snapshot;
    this.objects = new Map(snapshot.objects.map((object) => [object.id, object]));
    this.links = findLinks(snapshot);
    this.listNodeTypes = new Set(
      snapshot.objects.filter((each) => this.isListNode(each)).map(({ type }) => erased(type)),
    );
    const next = snapshot.objects
      .filter((each) => this.linksOf(each))
      .flatMap((node) => this.successorsOf(node));
    const children = next
      .filter(({ shape }) => shape !== "object")
      .flatMap((each) => this.successorsOf(each));
    this.followers = new Set([...next, ...children]);
  }

  /** An object goes in the first shape that claims it. */
  find(): Shape[] {
    const { objects } = this.snapshot;
    const isFree = (object: HeapObject) => !this.placed.has(object);
    const tables = this.tablesInTurn();
    for (const each of tables) if (each.shape === "array" && isFree(each)) this.claimTable(each);
    for (const node of this.nodesInTurn()) {
      if (!isFree(node)) continue;
      if (this.isListNode(node)) this.claimRow(node);
      else if (this.hasChildren(node))
        this.shapes.push({ kind: "tree", root: this.claimTree(node) });
    }
    for (const table of tables) if (isFree(table)) this.claimTable(table);
    for (const item of this.rows.flat()) this.claimPayload(item);
    for (const object of objects.filter(isFree)) {
      this.shapes.push({ kind: "row", items: [{ object, payload: [] }] });
    }
    return this.shapes;
  }

  /** In a rehash, the newer array has the nodes that both lead to. A row of a grid comes last. */
  private tablesInTurn(): HeapObject[] {
    const tables = this.snapshot.objects.filter(
      (each) => isTable(each) && !this.followers.has(each),
    );
    const inner = new Set(tables.flatMap(referentsOf));
    const hasChains = (table: HeapObject) =>
      referentsOf(table).some((id) => this.isListNode(this.objects.get(id)));
    const turn = (table: HeapObject) => (hasChains(table) ? -table.id : table.id);
    return tables.sort(
      (a, b) =>
        Number(inner.has(a.id)) - Number(inner.has(b.id)) ||
        Number(a.isGarbage ?? false) - Number(b.isGarbage ?? false) ||
        turn(a) - turn(b),
    );
  }

  /** First those that something outside holds, then those that start a chain, then the rest. */
  private nodesInTurn(): HeapObject[] {
    const nodes = this.snapshot.objects.filter((object) => this.linksOf(object));
    const { followers } = this;
    const held = holdersIn(this.snapshot)
      .filter(({ owner }) => !this.linksOf(owner))
      .flatMap(({ slot }) => this.objects.get(referentOf(slot.value)) ?? [])
      .filter((object) => this.linksOf(object));
    // A list can be joined at its front later, but a tree must be started at its root.
    const starts = held.filter((node) => this.isListNode(node) || !followers.has(node));
    return [...starts, ...nodes.filter((node) => !followers.has(node)), ...held, ...nodes];
  }

  private claimTable(object: HeapObject): void {
    this.placed.add(object);
    const rows = linesIn(object).map((line) => {
      const start = line
        .map((entry) => this.follow(entry))
        .findLast((each) => each && !this.placed.has(each) && !this.isInTree(each));
      return this.claimChain(start);
    });
    this.rows.push(...rows);
    this.shapes.push({ kind: "table", object, rows });
  }

  /** A node on its way into a row, or out of it, stands in that row. */
  private claimRow(start: HeapObject): void {
    const items = this.claimChain(start);
    const [first, last] = [items[0], items.at(-1)];
    const isPassing = items.length === 1 || start.isGarbage === true;
    const [after, before] = [this.at(last?.object, last?.next), this.at(start, first?.back)];
    for (const row of this.rows) {
      const index = row.findIndex(({ object }) => object === after);
      const isFront =
        index === 0 && this.shapes.some((each) => "items" in each && each.items === row);
      if (isFront || (index >= 0 && isPassing)) row.splice(index, 0, ...items);
      else if (!after && before && row.at(-1)?.object === before) row.push(...items);
      else continue;
      return;
    }
    this.rows.push(items);
    this.shapes.push({ kind: "row", items });
  }

  private claimChain(start: HeapObject | undefined): RowItem[] {
    const items: RowItem[] = [];
    for (let object = start; object && !this.placed.has(object);) {
      this.placed.add(object);
      const next = this.leadOf(object);
      items.push({ object, next, back: this.linksOf(object)?.back, payload: [] });
      object = this.at(object, next);
    }
    return items;
  }

  private claimTree(object: HeapObject): TreeNode {
    this.placed.add(object);
    const links = this.linksOf(object) ?? { forward: [] };
    const children = this.branchesOf(object).map((child) =>
      child && !this.placed.has(child) ? this.claimTree(child) : undefined,
    );
    return { object, links, children };
  }

  private claimPayload({ object, payload }: RowItem): void {
    for (const entry of linesIn(object).flat()) {
      const held = this.follow(entry);
      if (!held || this.placed.has(held) || this.leadOf(held) !== undefined) continue;
      this.placed.add(held);
      payload.push(held);
    }
  }

  /** The field that leads to the next node: a node's own link, or a list's head. */
  private leadOf(object: HeapObject): string | undefined {
    if (this.isListNode(object)) return this.linksOf(object)?.forward[0];

    const leads = (field: Slot) =>
      this.listNodeTypes.has(erased(field.type)) || this.isListNode(this.follow(field));
    return fieldsOf(object).find(leads)?.name;
  }

  private linksOf(object: HeapObject | undefined): Links | undefined {
    return object && this.links.get(object.id);
  }

  private isListNode(object: HeapObject | undefined): boolean {
    const links = this.linksOf(object);
    return links?.forward.length === 1 && !links.isBranching;
  }

  /** Where each link of a node leads, or each element of a collection of children. */
  private branchesOf(node: HeapObject): (HeapObject | undefined)[] {
    if (node.shape !== "object")
      return linesIn(node)
        .flat()
        .flatMap((entry) => this.follow(entry) ?? []);
    return this.linksOf(node)?.forward.map((name) => this.at(node, name)) ?? [];
  }

  private successorsOf(node: HeapObject): HeapObject[] {
    return this.branchesOf(node).filter((each) => each !== undefined);
  }

  private hasChildren(node: HeapObject): boolean {
    return this.successorsOf(node).length > 0;
  }

  private isInTree(node: HeapObject): boolean {
    if (!this.linksOf(node) || this.isListNode(node)) return false;
    return this.followers.has(node) || this.hasChildren(node);
  }

  private at(object: HeapObject | undefined, name: string | undefined): HeapObject | undefined {
    const field = fieldsOf(object).find((each) => each.name === name);
    return field && this.follow(field);
  }

  /** What a slot refers to; or else the garbage that it has let go, which stays where it was. */
  private follow({ key, value }: { key: string; value?: Value }): HeapObject | undefined {
    return value?.kind === "null"
      ? this.snapshot.objects.find(({ lastSlot }) => lastSlot === key)
      : this.objects.get(referentOf(value));
  }
}

/** An array that is made for objects is a table from the start, so that it does not turn later. */
function isTable(object: HeapObject): boolean {
  if (object.shape === "object") return false;
  if (object.shape === "map") return object.size > 0;
  if (referentsOf(object).length > 0) return true;
  return (
    object.shape === "array" &&
    object.length > 0 &&
    !WRITTEN_INLINE.test(object.type) &&
    object.elements.every(({ value }) => value?.kind === "null")
  );
}
