import { expect, test } from "vitest";
import { parseClasses } from "../../../../src/components/player/code/java-class.ts";
import { CLASSES } from "../../../../src/components/site/reference/classes.ts";
import { entriesOf, onlyIn } from "../../../../src/components/site/reference/entries.ts";
import { readJavaClass } from "../../../../src/components/site/reference/read-java-class.ts";

function read(members) {
  const text = `/**\n * A box.\n *\n * It holds\n * things.\n */\nclass Box<T> {\n${members}\n}\n`;
  return readJavaClass(parseClasses({ path: "Box.java", text })[0]);
}

test("a model is read as its callers see it", () => {
  const box = read(`
    /** How wide it is. */
    public final int width;
    private int count;
    /** Makes an empty box. O(1). */
    public Box() {}
    /** Makes a wide box. O(1). */
    public Box(int width) {}
    /**
     * Factory: a box of the items.
     * O(rows * cols).
     */
    @SafeVarargs
    public static <T> Box<T> of(T[] first, T... rest) {}
    protected void grow() {}`);
  expect(box).toMatchObject({
    typeParameters: "<T>",
    summary: "A box.",
    notes: ["It holds things."],
    fields: [{ signature: "final int width", description: "How wide it is." }],
    methods: [
      { kind: "Constructor", id: "new", callee: "new Box", parameters: [] },
      { kind: "Constructor", id: "new-2", parameters: ["int width"] },
      {
        kind: "Factory",
        parameters: ["T[] first", "T... rest"],
        returns: "static Box<T>",
        description: "A box of the items.",
        cost: "O(rows * cols)",
      },
    ],
    helpers: ["grow"],
  });
});

test("a public method does not borrow the comment of the member before it", () => {
  expect(() => read("/** Observer: it. O(1). */ int x;\npublic int size() {}")).toThrow(
    "Box.size lacks its kind",
  );
});

test("a method has one entry, whichever languages have it", () => {
  const { versions } = CLASSES.find(({ name }) => name === "Position");
  const entries = entriesOf(versions).map(({ id, forms }) => `${id} ${onlyIn(forms) ?? "both"}`);
  expect(entries).toEqual([
    "new both",
    "getRow java",
    "getCol java",
    "equals both",
    "hashCode both",
    "toString both",
  ]);
});

test("a method is of one kind in both languages", () => {
  const entries = CLASSES.flatMap(({ versions }) => entriesOf(versions));
  expect(entries.filter(({ kind, forms }) => forms.some((form) => form.kind !== kind))).toEqual([]);
});
