import { describe, expect, test } from "vitest";
import { debug } from "../../support/java/recording.js";

const NODE = "class Node { Node next; Node(Node next) { this.next = next; } }\n";

function endOf(source, options) {
  const { session, status } = debug(`import java.util.*;\n${source}`);
  return session.momentAt(status.length, options).snapshot;
}

const write = (value) => value.text ?? (value.id ? `#${value.id}` : "null");
const writeSlots = (slots) => slots.map(({ name, value }) => `${name}=${write(value)}`).join(" ");
const referencesIn = (snapshot) =>
  [...JSON.stringify(snapshot).matchAll(/"reference","id":(\d+)/g)].map(([, id]) => Number(id));

test("each kind of value is written as Java writes it", () => {
  const { frames, objects } = endOf(`enum Suit { HEARTS }
    boolean b = true; char c = '\\''; double d = 1; float f = 0.1f; long l = 1L << 40;
    String s = "a\\n"; Character box = 'x'; Suit suit = Suit.HEARTS; Object none = null;`);
  expect(writeSlots(frames[0].variables)).toBe(
    String.raw`b=true c='\'' d=1.0 f=0.1 l=1099511627776 s="a\n" box='x' suit=HEARTS none=null`,
  );
  expect(objects).toEqual([]);
});

test("as objects, strings and boxes show which of them are the same one", () => {
  const source = `String a = "hi", b = "hi", c = new String("hi"); Integer d = 127, e = 127, f = 128, g = 128;`;
  const { frames } = endOf(source, { showsStringsAsObjects: true });
  const ids = frames[0].variables.map(({ value }) => value.id);
  expect(ids.map((id) => ids.indexOf(id))).toEqual([0, 0, 2, 3, 3, 5, 6]);
});

test("hidden fields have the names that the reader knows", () => {
  const { objects, statics } = endOf(`class Outer {
      static int made = 1;
      class Inner {}
      Object capture(int n) { return new Object() { int get() { return n; } }; }
    }
    Object inner = new Outer().new Inner(), anonymous = new Outer().capture(7);`);
  expect(objects.map(({ fields }) => writeSlots(fields))).toEqual([
    "Outer.this=#2",
    "",
    "",
    "Outer.this=#3 n=7",
  ]);
  expect(statics.map(({ className, fields }) => [className, writeSlots(fields)])).toEqual([
    ["Outer", "made=1"],
  ]);
});

describe("a library collection", () => {
  test.each([
    "new ArrayList<>(items)",
    "new LinkedList<>(items)",
    "new PriorityQueue<>(items)",
    "new HashSet<>(items)",
    "new LinkedHashSet<>(items)",
    "new TreeSet<>(items)",
    "new ArrayDeque<>(items)",
    "Arrays.asList(3, 1, 2)",
    "Collections.unmodifiableList(items)",
    "Set.of(4)",
    "items",
  ])("%s lists what it would print", (made) => {
    const { frames, objects } = endOf(
      `var items = List.of(40, 7, 23, 16); Collection<Integer> c = ${made}; String s = c.toString();`,
    );
    const [, collection, text] = frames[0].variables.map(({ value }) => value);
    const { items } = objects.find(({ id }) => id === collection.id);
    expect(`"[${items.map(write).join(", ")}]"`).toBe(text.text);
  });

  test.each(["HashMap", "LinkedHashMap", "TreeMap"])("a %s lists its entries", (type) => {
    const { frames, objects } = endOf(`var map = new ${type}<Integer, Integer>();
      for (int key : List.of(40, 7, 23, 16)) map.put(key, -key);
      String s = map.toString();`);
    const entries = objects[0].entries.map((entry) => entry.map(write).join("="));
    expect(`"{${entries.join(", ")}}"`).toBe(frames[0].variables[1].value.text);
  });

  test("shows its fields when it is opened", () => {
    const [list, array] = endOf('var list = new ArrayList<String>(); list.add("a");', {
      opened: [1],
    }).objects;
    expect(list.canClose).toBe(true);
    expect(writeSlots(list.fields)).toContain("elements=#2 size=1");
    expect(writeSlots(array.elements)).toMatch(/^0="a" 1=null/);
  });
});

describe("a snapshot is bounded", () => {
  const LIST = `${NODE}Node head = null; for (int i = 0; i < 500; i++) head = new Node(head);`;

  test("a large heap folds, and unfolds where it is opened", () => {
    const snapshot = endOf(LIST);
    const ids = snapshot.objects.map(({ id }) => id);
    expect(ids.length).toBeLessThan(60);
    expect(ids).toEqual(expect.arrayContaining(referencesIn(snapshot)));
    const { id } = snapshot.objects.find(({ shape }) => shape === "folded");
    expect(endOf(LIST, { opened: [id] }).objects.length).toBeGreaterThan(ids.length + 10);
  });

  test("a long array lists its ends and the action", () => {
    const { objects, changed } = endOf("int[] a = new int[100_000]; a[5000] = 1;");
    const [{ elements, length }] = objects;
    expect([length, elements.length < 40, elements.at(-1).name]).toEqual([100_000, true, "99999"]);
    expect(changed).toEqual([elements.find(({ name }) => name === "5000").key]);
  });

  test("a deep stack keeps its first and last calls", () => {
    const { frames, hiddenFrames } = endOf(
      "f(0); static int f(int n) { return n < 99 ? f(n + 1) : 1 / 0; }",
    );
    expect(frames.length + hiddenFrames.count).toBe(101);
    expect([frames[0].method, writeSlots(frames.at(-1).variables)]).toEqual(["main", "n=99"]);
  });
});

test("garbage is flagged with the slot that cut it off, and then goes", () => {
  const { session, status } = debug(`${NODE}Node head = null;
    for (int i = 0; i < 8; i++) head = new Node(head);
    head.next = head.next.next;
    for (int i = 0; i < 8; i++);`);
  const moments = Array.from({ length: status.length }, (_, index) => session.momentAt(index + 1));
  const { snapshot } = moments.find(({ step }) => step.kind === "garbage");
  const [garbage, head] = snapshot.objects.slice(-2);
  expect(garbage).toMatchObject({ id: 7, isGarbage: true, lastSlot: head.fields[0].key });
  expect(moments.at(-1).snapshot.objects.map(({ id }) => id)).toEqual([1, 2, 3, 4, 5, 6, 8]);
});
