import * as fc from "fast-check";
import { expect, test } from "vitest";
import { loadCompiler } from "../../src/cli/load-compiler.ts";

const compiler = await loadCompiler();

const SOURCE = `import java.util.*;
import java.util.function.*;

public class Main<T extends Comparable<T>> implements Iterable<T> {
  enum Colour { RED, GREEN { int rank() { return 2; } }; int rank() { return 1; } }
  record Pair(int left, String right) { Pair { if (left < 0) throw new Error("negative"); } }
  interface Shape { double area(); default String name() { return "shape"; } }
  private static final long BIG = 0x7fL << 40;
  private final List<T> items;

  Main(T... start) { super(); items = new ArrayList<>(Arrays.asList(start)); }

  @Override public Iterator<T> iterator() {
    return new Iterator<T>() {
      int at = 0;
      public boolean hasNext() { return at < items.size(); }
      public T next() { return items.get(at++); }
    };
  }

  public static void main(String[] args) throws Exception {
    int[][] grid = {{1, 2}, new int[3]};
    Map<String, ? extends Number> counts = new HashMap<String, Integer>();
    Function<String, Integer> length = String::length;
    Shape unit = () -> 1.5e0 * (char) grid[0][1];
    outer: for (var word : new Main<>("a", "b")) {
      do { if (word instanceof Object && !word.isEmpty()) continue outer; } while (false);
    }
    int rank = switch (Colour.RED) { case RED -> 'a'; default -> { yield length.apply("") % 2; } };
    try (Scanner in = new Scanner("1")) { rank += in.hasNext() ? -1 : ~rank; }
    catch (IllegalStateException | Error e) { throw e; } finally { System.out.println(rank + "!"); }
  }
}`;
const PIECES = SOURCE.match(/\w+|\s+|./g);
const ODD = [
  '"',
  "'",
  '"""',
  "/*",
  "\\u00",
  "\\u007b",
  "\0",
  "\ud800",
  "“",
  "#",
  "\r",
  "_",
  "0x",
  "...",
  "constructor",
  "__proto__",
];

const edit = fc.record({
  at: fc.nat(PIECES.length - 1),
  removed: fc.constantFrom(0, 1, 1, 1, 2, 8),
  added: fc.array(
    fc.oneof({ weight: 6, arbitrary: fc.constantFrom(...PIECES) }, fc.constantFrom(...ODD)),
    { maxLength: 2 },
  ),
});
/** A name in place of a name gets past the parser, and so tries the later passes. */
const WORDS = PIECES.flatMap((piece, at) => (/\w/.test(piece) ? [at] : []));
const renaming = fc.record({
  at: fc.constantFrom(...WORDS),
  removed: fc.constant(1),
  added: fc.constantFrom(...WORDS).map((at) => [PIECES[at]]),
});

const compile = (text) => compiler.compile([{ path: "Main.java", text }]).diagnostics;

test("the source that is mangled is itself correct", () => expect(compile(SOURCE)).toEqual([]));

test("a mangled source gives only diagnostics, each within the text", async () => {
  const edits = fc.array(fc.noBias(fc.oneof(edit, renaming)), { minLength: 1, maxLength: 2 });
  const property = fc.property(edits, (changes) => {
    const pieces = [...PIECES];
    for (const { at, removed, added } of changes) pieces.splice(at, removed, ...added);
    const text = pieces.join("");
    for (const { span, quickFix = span } of compile(text)) {
      for (const { from, to } of [span, quickFix]) {
        expect(0 <= from && from <= to && to <= text.length).toBe(true);
      }
    }
  });
  await fc.assert(property, { numRuns: 200 });
});
