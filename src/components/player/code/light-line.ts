import { find, onAction, prefersStillness } from "../../browser/dom.ts";
import { LANGUAGE_CHANGE, toggleLanguage } from "./language.ts";

/** Works the panel's switch, and keeps the lit line in view whichever switch is pressed. */
export function connectLanguage(panel: HTMLElement): void {
  const listing = find(panel, ".listing", HTMLElement);
  onAction(panel, "language", toggleLanguage);
  document.addEventListener(LANGUAGE_CHANGE, () => showLitLine(listing));
}

/** Lights the statement behind a kind of step, and brings its method into the panel's view. */
export function lightLine(panel: HTMLElement, kind: string | undefined): void {
  const lines = kind ? [...panel.querySelectorAll<HTMLElement>(`[data-kinds~="${kind}"]`)] : [];
  lightOnly(find(panel, ".listing", HTMLElement), lines);
}

function lightOnly(listing: HTMLElement, lines: HTMLElement[]): void {
  for (const line of listing.querySelectorAll(".lit")) line.classList.remove("lit");
  for (const line of lines) line.classList.add("lit");

  // Measuring now would make the browser lay the page out twice.
  if (lines.length > 0) requestAnimationFrame(() => showLitLine(listing));
}

/** Of a panel's two languages, only one is laid out. */
function showLitLine(listing: HTMLElement): void {
  const line = [...listing.querySelectorAll<HTMLElement>(".lit")].find((each) => each.offsetParent);
  if (line) scrollTo(listing, line);
}

/** Scrolls the listing alone: `scrollIntoView` would move the page too. */
function scrollTo(listing: HTMLElement, line: HTMLElement): void {
  const method = line.closest<HTMLElement>(".method");
  const fits = method !== null && method.offsetHeight <= listing.clientHeight;
  const { offsetTop, offsetHeight } = fits ? method : line;
  const hiddenBelow = offsetTop + offsetHeight - listing.scrollTop - listing.clientHeight;
  if (offsetTop >= listing.scrollTop && hiddenBelow <= 0) return;
  listing.scrollTo({
    top: offsetTop - (listing.clientHeight - offsetHeight) / 2,
    behavior: prefersStillness() ? "instant" : "smooth",
  });
}

/** Lights one numbered line of the reader's own listing, or none. */
export function lightNumbered(listing: HTMLElement, line: number | undefined): void {
  lightOnly(listing, [...listing.querySelectorAll<HTMLElement>(`[data-line="${line ?? ""}"]`)]);
}
