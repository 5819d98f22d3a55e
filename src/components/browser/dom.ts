/** The element that a component's own markup promises is there. */
export function find<T extends Element>(root: ParentNode, selector: string, type: new () => T): T {
  const element = root.querySelector(selector);
  if (element instanceof type) return element;
  throw new Error(`The figure has no ${selector}.`);
}

/** Calls `handle` when a button with this `data-action` is pressed, unless it is dimmed. */
export function onAction(root: ParentNode, action: string, handle: (button: HTMLElement) => void) {
  for (const button of root.querySelectorAll<HTMLElement>(`[data-action="${action}"]`)) {
    button.addEventListener("click", () => {
      if (button.ariaDisabled !== "true") handle(button);
    });
  }
}

/** Dims a button without disabling it, which would throw a keyboard user's focus away. */
export function setAvailable(root: ParentNode, action: string, available: boolean): void {
  root
    .querySelector(`[data-action="${action}"]`)
    ?.setAttribute("aria-disabled", String(!available));
}

export function onSubmit(form: HTMLFormElement, handle: (submitter: string) => void): void {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    handle(event.submitter?.getAttribute("value") ?? "");
  });
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** For a button that makes way for another, on which a double click's second half would land. */
export function unlessRepeated<E extends UIEvent>(handle: (event: E) => void): (event: E) => void {
  return (event) => {
    if (event.detail <= 1) handle(event);
  };
}

/** A new element. Strings among its children go in as text. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  children: (Node | string | false)[] = [],
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child) => child !== false));
  return element;
}
