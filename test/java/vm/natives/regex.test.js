import { expect, test } from "vitest";
import { compileRegex } from "../../../../src/java/vm/natives/regex/compile-regex.ts";
import { FLAGS } from "../../../../src/java/vm/natives/regex/cursor.ts";

function found(pattern, text, flags = 0) {
  return Array.from(compileRegex(pattern, flags).matchesIn(text), (span) => text.slice(...span));
}

test.each([
  ["a space is only an ASCII one", "\\s", "a\u00a0 b", [" "]],
  ["$ matches before a last line break", "a$", "a\na\n", ["a"]],
  ["a word may have accents", "\\b.", "né x", ["n", " ", "x"]],
  ["classes nest and intersect", "[a-e&&[^bd]]", "abcdef", ["a", "c", "e"]],
  ["a class holds a negated shorthand", "[^\\W_]+", "a_b c", ["a", "b", "c"]],
  ["any sign may be escaped", "\\!\\-\\_]}", "!-_]}", ["!-_]}"]],
  ["POSIX classes are known", "\\p{Punct}\\p{Upper}", "a,B,c", [",B"]],
  ["quoted text is literal", "\\Q.*\\E.", "a.*b", [".*b"]],
  ["a flag lasts to the end of its group", "((?i)a)b", "Ab AB", ["Ab"]],
  ["ignoring case leaves other alphabets alone", "(?i)é", "éÉ", ["é"]],
  ["a possessive repeat gives nothing back", "a*+a", "aaa", []],
  ["a back reference counts only Java's groups", "(?>x)(.)\\1", "xab xcc", ["xcc"]],
  ["comments are skipped", "(?x) a b # then\n c", "abc", ["abc"]],
  ["a dot takes a whole surrogate pair", ".", "😀", ["😀"]],
])("%s", (_, pattern, text, matches) => {
  expect(found(pattern, text)).toEqual(matches);
});

test("the same pattern is translated again for other flags", () => {
  expect(found("^.", "a\nb")).toEqual(["a"]);
  expect(found("^.", "a\nb", FLAGS.m)).toEqual(["a", "b"]);
  expect(found("^.", "a^.", FLAGS.literal)).toEqual(["^."]);
});

test("a search gives the bounds of each group, and -1 for one that took no part", () => {
  expect(compileRegex("(a)++(x)?(b)", 0).search("caab", 0)).toEqual([1, 4, 2, 3, -1, -1, 3, 4]);
});

test("a match of the whole text tries every alternative", () => {
  const regex = compileRegex("a|ab", 0);
  expect(regex.search("ab", 0, "start")).toEqual([0, 1]);
  expect(regex.search("ab", 0, "both")).toEqual([0, 2]);
  expect(regex.search("cab", 0, "start")).toBeUndefined();
});

test.each([
  ["*", "Dangling meta character '*'", 0],
  ["(a", "Unclosed group", 2],
  ["a)", "Unmatched closing ')'", 0],
  ["[a", "Unclosed character class", 1],
  ["[z-a]", "Illegal character range", 3],
  ["\\y", "Illegal/unsupported escape sequence", 1],
])("%s is refused as the JDK refuses it", (pattern, message, index) => {
  expect(() => compileRegex(pattern, 0)).toThrow(expect.objectContaining({ message, index }));
});
