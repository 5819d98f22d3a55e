/** Holds "light" or "dark". The suffix is the version of that form. */
const THEME_KEY = "setpiece.theme.v1";

export function toggleTheme(): void {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  dataset.theme = (dataset.theme ?? system) === "dark" ? "light" : "dark";
  try {
    localStorage.setItem(THEME_KEY, dataset.theme);
  } catch {
    // With storage blocked, the choice lasts for this page.
  }
}

/** Runs in the head, before the first paint, so that the other theme never flashes. */
export const RESTORE_THEME = `try{const t=localStorage.getItem("${THEME_KEY}");if(t)document.documentElement.dataset.theme=t}catch{}`;
