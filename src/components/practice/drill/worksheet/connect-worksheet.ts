import { find, onAction } from "../../../browser/dom.ts";
import { loadDrill } from "../load-drill.ts";
import { connectSeedForm } from "../page/seed-form.ts";
import { OPENING_SEED } from "../seed.ts";
import { sheetOf, writeKey, writeQuestions } from "./write-sheet.ts";

/** Shows the questions or their key, never both, and so prints one without the other. */
export async function connectWorksheet(root: HTMLElement): Promise<void> {
  const part = (selector: string) => find(root, selector, HTMLElement);
  const complain = () => {
    part(".worksheet-complaint").textContent =
      "That did not load. Check the connection, then reload.";
  };
  const seed = connectSeedForm(OPENING_SEED);
  const drill = await loadDrill(root.dataset.slug ?? "").catch(complain);
  if (!drill) return;

  const questions = sheetOf(drill, seed);
  writeQuestions(part(".questions"), questions);
  part(".printed-seed").textContent = seed;

  async function show(view: string): Promise<void> {
    if (view === "key") await writeKey(part(".key"), questions);
    for (const section of root.querySelectorAll<HTMLElement>("[data-part]")) {
      section.hidden = section.dataset.part !== view;
    }
    for (const button of root.querySelectorAll<HTMLButtonElement>("[data-action=show]")) {
      button.ariaPressed = String(button.value === view);
    }
  }
  onAction(root, "show", (button) => void show(button.getAttribute("value") ?? "").catch(complain));
  onAction(root, "print", () => print());
  find(root, "fieldset", HTMLFieldSetElement).disabled = false;
}
