import { create } from "../../browser/dom.ts";

export interface Notice {
  message: string;
  code?: string;
  /** Each button's work, by its label. */
  buttons?: Record<string, () => void>;
}

export function clearNotice(): void {
  document.querySelector(".link-notice")?.remove();
}

/** Tells the reader about the link that brought them, at the top of a figure or of the page. */
export function showNotice(parent: Element, { message, code, buttons = {} }: Notice): void {
  const hadFocus = document.activeElement?.closest(".link-notice");
  clearNotice();
  const notice = create("div", { className: "link-notice", tabIndex: -1 });
  notice.append(create("p", { role: "alert", textContent: message }));
  if (code !== undefined) {
    const name = { role: "group", ariaLabel: "The link’s code" };
    notice.append(create("pre", { ...name, tabIndex: 0, textContent: code }));
  }
  for (const [textContent, onclick] of Object.entries(buttons))
    notice.append(create("button", { type: "button", textContent, onclick }));
  parent.prepend(notice);
  if (hadFocus) notice.focus();
}
