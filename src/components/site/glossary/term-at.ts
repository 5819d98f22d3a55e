import { GLOSSARY } from "../look-up.ts";

/** The term that a link leads to, if it leads into the glossary. Throws if there is none. */
export function termAt<Term extends { id: string }>(
  address: string,
  terms: Term[],
  page: string,
): Term | undefined {
  const [path, id] = address.split("#");
  if (path !== GLOSSARY.path || id === undefined) return undefined;
  const term = terms.find((each) => each.id === id);
  if (term) return term;
  const ids = terms.map((each) => each.id).join(", ");
  throw new Error(
    `${page} links to the term "${id}", which is not in glossary.yaml. The terms are: ${ids}.`,
  );
}
