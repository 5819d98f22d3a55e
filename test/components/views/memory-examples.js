// One snapshot of each kind that the memory view has to draw.
import { Memory, set } from "../../support/snapshots.js";

const range = (length) => Array.from({ length }, (_, index) => index);
const garbage = (object, lastSlot) => Object.assign(object, { isGarbage: true, lastSlot });

function listOf(memory, items, names) {
  const list = memory.object("SimpleList", { "Node head": null, "Node tail": null, "int size": 0 });
  const nodes = memory.chain(items, names);
  set(list, "head", nodes[0]);
  set(list, "tail", nodes.at(-1));
  set(list, "size", nodes.length);
  return { list, nodes };
}

/** Each fills a memory, and may give more of the snapshot. */
const BUILDERS = {
  aliasing(memory) {
    const address = memory.object("Address", { "String street": "12 Long Acre", "int flat": 4 });
    const [ann, bob] = ["Ann", "Bartholomew Fitzwilliam the Third"].map((name) =>
      memory.object("Person", { "String name": name, "int age": 19, "Address home": address }),
    );
    const hi = memory.add({ type: "String", shape: "text", text: '"hi"' });
    memory.static("Main", { "int count": 2 });
    memory.call("main", {
      "String[] args": memory.array("String[]", []),
      "Person a": ann,
      "Person b": ann,
      "Person numberOneFriend": bob,
      "String s": hi,
      "double x": 0.30000000000000004,
      "int later": undefined,
    });
    return { changed: [set(ann, "age", 20)] };
  },
  list(memory) {
    const { list, nodes } = listOf(memory, [4, 8, 15, 16, 23, 42, 108]);
    memory.call("main", { "SimpleList list": list });
    memory.call("SimpleList.remove", { "SimpleList this": list, "Node previous": nodes[1] });
    const key = set(nodes[1], "next", nodes[3]);
    garbage(nodes[2], key);
    return { changed: [key] };
  },
  doubly(memory) {
    const { list, nodes } = listOf(memory, ["a", "b", "c", "d", "e"], { back: "prev" });
    memory.call("main", { "SimpleList list": list, "Node at": nodes[2] });
  },
  circular(memory) {
    const nodes = memory.chain([1, 2, 3, 4]);
    const [alone] = memory.chain([9]);
    const [a, b] = memory.chain([5, 6]).map((node) => garbage(node));
    set(b, "next", a);
    set(alone, "next", alone);
    memory.call("main", { "Node ring": nodes[0], "Node alone": alone });
    return { changed: [set(nodes[3], "next", nodes[0])] };
  },
  payloads(memory) {
    const points = range(3).map((x) => memory.object("Point", { "int x": x, "int y": 2 * x }));
    memory.call("main", { "Node head": memory.chain(points)[0], "Point p": points[1] });
  },
  rehash(memory) {
    const table = memory.object("HashTable", { "Node[] buckets": null, "int size": 6 });
    const old = memory.array("Node[]", [null, null, null]);
    const chains = [[3, 9], [7], [2, 5, 11]].map((items) => memory.chain(items));
    set(old, 1, chains[1][0]);
    set(old, 2, chains[2][0]);
    const larger = memory.array("Node[]", [null, null, null, chains[0][0], null, null]);
    set(table, "buckets", old);
    memory.call("main", { "HashTable table": table });
    memory.call("HashTable.rehash", {
      "HashTable this": table,
      "Node[] larger": larger,
      "int i": 1,
      "Node node": chains[1][0],
      "Node other": chains[2][1],
    });
    return { changed: [set(larger, 1, chains[1][0])] };
  },
  bucketLists(memory) {
    const buckets = memory.array("SimpleList[]", [null, null, null]);
    [[3, 6], [], [2, 5, 8]].forEach((items, index) => {
      const list = memory.object("SimpleList", { "Node head": null, "int size": items.length });
      set(list, "head", memory.chain(items)[0] ?? null);
      set(buckets, index, list);
    });
    memory.call("main", { "SimpleList[] buckets": buckets });
  },
  tree(memory) {
    const tree = memory.object("Tree", { "Node root": null });
    const nodes = memory.tree([50, 30, 70, 20, 40, 60, 80, 35, 45, 85]);
    set(tree, "root", nodes[0]);
    memory.call("main", { "Tree tree": tree });
    for (const at of [0, 1, 4]) memory.call("Tree.add", { "Node node": nodes[at], "int key": 45 });
    return { changed: [`${nodes[4].id}.right`] };
  },
  parents(memory) {
    memory.call("main", { "Node root": memory.tree([5, 2, 8, 1, 3, 9], { parent: "up" })[0] });
  },
  fullTree(memory) {
    const keys = [8, 4, 12, 2, 6, 10, 14, 1, 3, 5, 7, 9, 11, 13, 15];
    memory.call("main", { "Node root": memory.tree(keys)[0] });
  },
  grid(memory) {
    const grid = memory.array("int[][]", [null, null, null, null]);
    const rows = range(4).map((row) =>
      memory.array(
        "int[]",
        range(5).map((each) => row * each),
      ),
    );
    rows.forEach((row, index) => set(grid, index, row));
    const long = memory.array("int[]", { 0: 1, 1: 1, 2: 2, 500: 7, 501: 144, 999: 0 }, 1000);
    const words = memory.array("String[]", ["to", "be", "or", "not", null, null, null, null]);
    memory.call("main", { "int[][] grid": grid, "int[] row": rows[2], "int[] long": long });
    memory.call("show", { "String[] words": words });
    return { changed: [set(rows[2], 3, 99)] };
  },
  collections(memory) {
    const points = range(3).map((x) => memory.object("Point", { "int x": x, "int y": 1 }));
    const ages = [
      ["Ann", 19],
      ["Bob", 21],
    ];
    memory.call("main", {
      "List<Point> points": memory.collection("ArrayList", "list", points.slice(0, 2)),
      "List<Integer> marks": memory.collection("ArrayList", "list", [3, 1, 4, 1, 5], 40),
      "Set<String> names": memory.collection("HashSet", "set", ["Ann", "Bob", "Cy"]),
      "Map<String, Integer> ages": memory.collection("HashMap", "map", ages),
      "Map<Point, String> at": memory.collection("HashMap", "map", [[points[2], "tent"]]),
      "List<String> none": memory.collection("LinkedList", "list", []),
    });
  },
  openedMap(memory) {
    const map = memory.object("HashMap", { "Node<K, V>[] table": null, "int size": 3 });
    const table = memory.array("Node[]", range(8).fill(null));
    const entry = (hash, key, next) =>
      memory.object("Node", {
        "int hash": hash,
        "K key": key,
        "V value": 1,
        "Node<K, V> next": next,
      });
    set(table, 0, entry(2112, "Aa", entry(2112, "BB", null)));
    set(table, 5, entry(66965, "Bob", null));
    set(Object.assign(map, { canClose: true }), "table", table);
    memory.call("main", { "Map<String, Integer> map": map });
  },
  folded(memory) {
    const nodes = memory.chain([0, 1, 2]);
    set(nodes[2], "next", memory.add({ type: "Node", shape: "folded", canOpen: true }));
    const far = memory.chain([997, 998]);
    memory.call("main", { "Node head": nodes[0] });
    for (const node of [...nodes.slice(0, 2), ...far]) memory.call("length", { "Node node": node });
    return { hiddenFrames: { count: 9994, before: 3 } };
  },
  graph(memory) {
    const towns = ["A", "B", "C", "D"].map((name) =>
      memory.object("Town", { "String name": name, "List<Town> roads": null }),
    );
    [[1, 2], [0, 3], [3], [0]].forEach((roads, index) => {
      const ends = roads.map((end) => towns[end]);
      set(towns[index], "roads", memory.collection("ArrayList", "list", ends));
    });
    memory.call("main", { "Town start": towns[0] });
  },
};

export const EXAMPLES = Object.fromEntries(
  Object.entries(BUILDERS).map(([name, build]) => {
    const memory = new Memory();
    return [name, memory.snapshot(build(memory))];
  }),
);
