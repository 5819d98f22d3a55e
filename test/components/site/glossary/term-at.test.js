import { expect, test } from "vitest";
import { termAt } from "../../../../src/components/site/glossary/term-at.ts";

const terms = [{ id: "alias" }, { id: "bucket" }];

test("only a link to a place in the glossary has a term", () => {
  expect(termAt("/glossary/#bucket", terms, "/lessons/a/")).toBe(terms[1]);
  expect(termAt("/glossary/", terms, "/lessons/a/")).toBeUndefined();
  expect(termAt("/lessons/b/#alias", terms, "/lessons/a/")).toBeUndefined();
});

test("a wrong term is refused, with its page and the right ones", () => {
  expect(() => termAt("/glossary/#aliases", terms, "/lessons/a/")).toThrow(
    /^\/lessons\/a\/ links to the term "aliases".*alias, bucket/,
  );
});
