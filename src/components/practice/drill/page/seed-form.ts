import { find, onAction } from "../../../browser/dom.ts";
import { freshSeed, readSeed } from "../seed.ts";

/** Settles the page's seed, and shows it in the form and in the links that carry it. */
export function connectSeedForm(fallback: string): string {
  const form = find(document, ".seed-form", HTMLFormElement);
  const field = find(form, "input", HTMLInputElement);
  const { seed, complaint } = readSeed(location.search, fallback);
  showSeed(seed);
  const alert = find(form, "[role=alert]", HTMLElement);
  alert.textContent = complaint;
  field.addEventListener("input", () => alert.replaceChildren());
  if (complaint !== "") form.scrollIntoView({ block: "nearest" });
  onAction(form, "reseed", () => {
    field.value = freshSeed();
    form.requestSubmit();
  });
  return seed;
}

export function showSeed(seed: string): void {
  find(document, ".seed-form input", HTMLInputElement).value = seed;
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[data-seeded]")) {
    link.search = `seed=${seed}`;
  }
}
