import type { Diagnostic } from "../../../../java/problem.ts";
import { fileNameOf, type SourceFile } from "../../../../java/source.ts";
import { create } from "../../../browser/dom.ts";

/** A tab for each file. They are one stop for the Tab key, and the arrow keys move among them. */
export class Tabs {
  private readonly list: HTMLElement;

  constructor(list: HTMLElement, choose: (path: string) => void) {
    this.list = list;
    list.addEventListener("click", ({ target }) => {
      const tab = (target as Element).closest("button");
      if (tab) choose(tab.value);
    });
    list.addEventListener("keydown", (event) => {
      const { tabs } = this;
      const index = tabs.findIndex((tab) => tab === event.target);
      const places = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 };
      if (!Object.hasOwn(places, event.key)) return;
      event.preventDefault();
      const tab = tabs.at(places[event.key as keyof typeof places] % tabs.length);
      tab?.focus();
      tab?.click();
    });
  }

  show(files: SourceFile[], open: string, errors: Diagnostic[]): void {
    const { tabs, list } = this;
    for (const spare of tabs.slice(files.length)) spare.remove();
    const names = files.map(fileNameOf);
    files.forEach(({ path }, index) => {
      const tab =
        tabs[index] ?? list.appendChild(create("button", { type: "button", role: "tab" }));
      const name = names[index] ?? path;
      const label = names.indexOf(name) === names.lastIndexOf(name) ? name : path;
      const hasErrors = errors.some((error) => error.path === path);
      if (tab.textContent !== label) tab.textContent = label;
      tab.value = tab.title = path;
      tab.ariaLabel = hasErrors ? `${label}, with errors` : null;
      tab.ariaSelected = String(path === open);
      tab.tabIndex = path === open ? 0 : -1;
      tab.setAttribute("aria-controls", "open-file");
      tab.classList.toggle("has-errors", hasErrors);
    });
  }

  /** Scrolls the row, and never the page, to the open file's tab. */
  reveal(): void {
    const { list } = this;
    const tab = this.tabs.find(({ ariaSelected }) => ariaSelected === "true");
    if (!tab) return;
    const least = tab.offsetLeft + tab.offsetWidth - list.clientWidth;
    list.scrollLeft = Math.min(Math.max(list.scrollLeft, least), tab.offsetLeft);
  }

  private get tabs(): HTMLButtonElement[] {
    return [...this.list.querySelectorAll("button")];
  }
}
