/** Puts away everything on the page but one figure, and returns the way to bring it back. */
export function isolate(figure: Element): () => void {
  if (figure.hasAttribute("data-alone")) return () => undefined;
  const marks: [Element, string][] = [[figure, "data-alone"]];
  for (
    let inner: Element = figure;
    inner.parentElement && inner !== document.body;
    inner = inner.parentElement
  ) {
    if (inner !== figure) marks.push([inner, "data-around"]);
    for (const sibling of inner.parentElement.children)
      if (sibling !== inner) marks.push([sibling, "data-aside"]);
  }
  for (const [element, name] of marks) element.setAttribute(name, "");
  return () => marks.forEach(([element, name]) => element.removeAttribute(name));
}
