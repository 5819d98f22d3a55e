import ts from "typescript";
import { expect, test } from "vitest";
import { CLASSES } from "../../../../src/components/site/reference/classes.ts";
import { readClass } from "../../../../src/components/site/reference/read-class.ts";
import * as library from "../../../../src/index.ts";

function read(members) {
  const source = `/**\n * A box.\n *\n * It holds\n * things.\n */\nclass Box<T extends Key> {\n${members}\n}`;
  return readClass(
    ts.createSourceFile("box.ts", source, ts.ScriptTarget.Latest, true).statements[0],
  );
}

test("a class is read as its callers see it", () => {
  const box = read(`
    /** How wide it is. */
    readonly width: number;
    /** Makes an empty box. O(1). */
    constructor(width = 3, options?: StepOptions<Step>) {}
    /**
     * Mutator: stores an item, unless the load is above 0.7.
     * O(1) on average.
     */
    put(item: T): boolean {}
    /** @internal */
    peek() {}
    protected grow() {}`);
  expect(box).toMatchObject({
    typeParameters: "<T>",
    summary: "A box.",
    notes: ["It holds things."],
    fields: [{ signature: "readonly width: number", description: "How wide it is." }],
    methods: [
      { kind: "Constructor", callee: "new Box", parameters: ["width?"], cost: "O(1)" },
      {
        kind: "Mutator",
        parameters: ["item: T"],
        returns: "boolean",
        description: "Stores an item, unless the load is above 0.7.",
        cost: "O(1) on average",
      },
    ],
    helpers: ["peek", "grow"],
  });
});

test.each([
  ["", "kind"],
  ["/** The size. O(1). */", "kind"],
  ["/** Getter: the size. O(1). */", "kind"],
  ["/** Observer: the size. */", "cost"],
  ["/** Observer: O(1). */", "description"],
])("a public method under %j is refused for lack of its %s", (comment, part) => {
  expect(() => read(`${comment}\nsize() {}`)).toThrow(`Box.size lacks its ${part}`);
});

test("every class that the library exports has a page, but for its errors", () => {
  const classes = Object.values(library).filter(
    (each) => /^class\b/.test(String(each)) && !(each.prototype instanceof Error),
  );
  expect(CLASSES.map(({ name }) => name).sort()).toEqual(classes.map(({ name }) => name).sort());
});
