const slugsByPage = new WeakMap<Request, string[]>();

/** A figure's name in links, from its title. */
export function slugOf(title: string): string {
  return (
    title
      .toLowerCase()
      .replace(/['’]/g, "")
      .match(/[\p{L}\p{N}]+/gu) ?? ["untitled"]
  ).join("-");
}

/** Adds a figure to its page as that is built, and tells whether it is the page's first. */
export function registerFigure(page: Request, title: string): boolean {
  const slugs = slugsByPage.get(page) ?? [];
  slugsByPage.set(page, [...slugs, slugOf(title)]);
  if (slugs.includes(slugOf(title)))
    throw new Error(`Two figures have the title "${title}". Links need each to be different.`);
  return slugs.length === 0;
}
