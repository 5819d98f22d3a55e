// What the library's collections hold, read from their fields.
import { isSet, isSubclassOf } from "./classify.ts";
import { Copy, fieldOf, type Cell } from "./copy.ts";

/** Items are read only as far as they are wanted. */
export type Contents =
  | { shape: "list" | "set"; size: number; items: Iterable<Cell> }
  | { shape: "map"; size: number; nodes: Iterable<Copy> };

type Reader = (collection: Copy) => Contents | undefined;

/** The first class that a collection belongs to says how to read it. */
const READERS: [className: string, read: Reader][] = [
  ["ArrayBackedList", readArray],
  ["PriorityQueue", readArray],
  ["ArrayDeque", readRing],
  ["LinkedList", (list) => listOf(list, valuesOf(follow(list, "first", "next"), "value"))],
  ["LinkedHashMap", (map) => mapOf(map, follow(map, "first", "after"))],
  ["HashMap", (map) => mapOf(map, nodesInBuckets(map))],
  ["TreeMap", (map) => mapOf(map, nodesInOrder(fieldOf(map, "root")))],
  ["HashSet", (set) => viewOf(set, "set", "key")],
  ["TreeSet", (set) => viewOf(set, "set", "key")],
  ["MapViews$Keys", (keys) => viewOf(keys, "set", "key")],
  ["MapViews$Values", (values) => viewOf(values, "list", "value")],
];

/** Undefined for anything but a collection of the library's. */
export function contentsOf(copy: Copy): Contents | undefined {
  if (isSet(copy.type)) {
    const [size, ...members] = Array.from(copy.cells);
    return { shape: "set", size: Number(size), items: members.slice(0, Number(size)) };
  }
  const reader = READERS.find(([name]) => isSubclassOf(copy.type, `java.util.${name}`));
  return reader?.[1](copy);
}

const numberIn = (copy: Copy, field: string) => Number(fieldOf(copy, field));

function cellsIn(copy: Copy, field: string): ArrayLike<Cell> {
  const array = fieldOf(copy, field);
  return array instanceof Copy ? array.cells : [];
}

function listOf(list: Copy, items: Iterable<Cell>): Contents {
  return { shape: "list", size: numberIn(list, "size"), items };
}

function mapOf(map: Copy, nodes: Iterable<Copy>): Contents {
  return { shape: "map", size: numberIn(map, "size"), nodes };
}

function readArray(list: Copy): Contents {
  return listOf(list, stretchOf(cellsIn(list, "elements"), 0, numberIn(list, "size")));
}

function readRing(deque: Copy): Contents {
  const [cells, head] = [cellsIn(deque, "elements"), numberIn(deque, "head")];
  const size = (numberIn(deque, "tail") - head + cells.length) % cells.length || 0;
  return { shape: "list", size, items: stretchOf(cells, head, size) };
}

function viewOf(view: Copy, shape: "list" | "set", part: "key" | "value"): Contents | undefined {
  const map = fieldOf(view, "map");
  const contents = map instanceof Copy ? contentsOf(map) : undefined;
  if (contents?.shape !== "map") return undefined;
  return { shape, size: contents.size, items: valuesOf(contents.nodes, part) };
}

function* stretchOf(cells: ArrayLike<Cell>, start: number, count: number): Iterable<Cell> {
  for (let index = 0; index < count; index++) yield cells[(start + index) % cells.length];
}

function* valuesOf(nodes: Iterable<Copy>, field: string): Iterable<Cell> {
  for (const node of nodes) yield fieldOf(node, field);
}

function* follow(start: Copy, first: string, link: string): Iterable<Copy> {
  for (let node = fieldOf(start, first); node instanceof Copy; node = fieldOf(node, link))
    yield node;
}

function* nodesInBuckets(map: Copy): Iterable<Copy> {
  const buckets = cellsIn(map, "table");
  for (let index = 0; index < buckets.length; index++) {
    for (let node = buckets[index]; node instanceof Copy; node = fieldOf(node, "next")) yield node;
  }
}

function* nodesInOrder(node: Cell): Iterable<Copy> {
  if (!(node instanceof Copy)) return;
  yield* nodesInOrder(fieldOf(node, "left"));
  yield node;
  yield* nodesInOrder(fieldOf(node, "right"));
}
