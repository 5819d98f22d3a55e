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
  ["EnumMap", (map) => mapOf(map, nodesInBuckets(map))],
  ["Hashtable", (map) => mapOf(map, nodesInBuckets(map, "downwards"))],
  ["TreeMap", (map) => mapOf(map, nodesInOrder(fieldOf(map, "root")))],
  ["HashSet", (set) => viewOf(set, "set", "key")],
  ["EnumSet", (set) => viewOf(set, "set", "key")],
  ["NavigableKeySet", (set) => viewOf(set, "set", "key")],
  ["MapViews$Keys", (keys) => viewOf(keys, "set", "key")],
  ["MapViews$Values", (values) => viewOf(values, "list", "value")],
  ["FixedList", (list) => readWhole(list, "list")],
  ["Collections$ConstantSet", (set) => readWhole(set, "set")],
  ["UnmodifiableCollection", (view) => contentsIn(view, "collection")],
  ["UnmodifiableMap", (view) => contentsIn(view, "map")],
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

function readWhole(collection: Copy, shape: "list" | "set"): Contents {
  const cells = cellsIn(collection, "elements");
  return { shape, size: cells.length, items: stretchOf(cells, 0, cells.length) };
}

function contentsIn(wrapper: Copy, field: string): Contents | undefined {
  const inner = fieldOf(wrapper, field);
  return inner instanceof Copy ? contentsOf(inner) : undefined;
}

function viewOf(view: Copy, shape: "list" | "set", part: "key" | "value"): Contents | undefined {
  const contents = contentsIn(view, "map");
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

function* nodesInBuckets(map: Copy, order?: "downwards"): Iterable<Copy> {
  const buckets = cellsIn(map, "table");
  for (let count = 0; count < buckets.length; count++) {
    const index = order ? buckets.length - 1 - count : count;
    for (let node = buckets[index]; node instanceof Copy; node = fieldOf(node, "next")) yield node;
  }
}

function* nodesInOrder(node: Cell): Iterable<Copy> {
  if (!(node instanceof Copy)) return;
  yield* nodesInOrder(fieldOf(node, "left"));
  yield node;
  yield* nodesInOrder(fieldOf(node, "right"));
}
