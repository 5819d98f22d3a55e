import type { FoundPage } from "./find-pages.ts";
import type { IndexedSection } from "./pagefind.ts";
import { plain } from "./readings.ts";

/** Fills the list of results. Nothing from the index or the query is ever parsed as HTML. */
export function listPages(list: HTMLElement, pages: FoundPage[]): void {
  list.replaceChildren(
    ...pages.map(({ title, place = "", sections }) =>
      make(
        "li",
        make("h2", title, " ", make("span", place)),
        make("ul", ...sections.map((section) => make("li", linkTo(section)))),
      ),
    ),
  );
}

function linkTo({ title, url, anchor, excerpt }: IndexedSection): HTMLAnchorElement {
  // Pagefind puts a space after a weighted word, even before a comma.
  const tidied = withoutHeading(excerpt, title).replace(/ (?=[,.:?](?: |$))/g, "");
  const text = make("span", ...marked(tidied));
  const link = make("a", anchor ? make("strong", title) : "", " ", text);
  link.href = url;
  return link;
}

/** An excerpt from the top of a section would say its heading again. */
function withoutHeading(excerpt: string, heading: string): string {
  const words = excerpt.replace(/^… /, "").split(" ");
  const { length } = heading.split(" ");
  const opening = marked(words.slice(0, length).join(" "));
  const isRepeat = plain(make("span", ...opening).textContent) === plain(heading);
  return isRepeat ? words.slice(length).join(" ") : excerpt;
}

function marked(excerpt: string): (Node | string)[] {
  return excerpt.split(/<\/?mark>/).map((piece, index) => {
    const text = piece.replaceAll("&lt;", "<").replaceAll("&gt;", ">");
    return index % 2 === 1 ? make("mark", text) : text;
  });
}

function make<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, ...children: (Node | string)[]) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}
