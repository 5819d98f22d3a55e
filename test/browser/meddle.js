/**
 * Runs in the page. Does one careless thing to each figure for each roll of `dice`, a frame apart,
 * so that every act lands in the middle of the last one's animation. Returns what it did.
 */
export async function meddle({ dice, words, only }) {
  const pick = (items) => items[Math.floor(dice.pop() * items.length)];
  const fire = (element, type) => element.dispatchEvent(new Event(type, { bubbles: true }));
  const point = (element, type) => element.dispatchEvent(new PointerEvent(type, { bubbles: true }));

  const acts = {
    step: [".controls button", (button) => button.click()],
    scrub: [
      ".scrubber input",
      (scrubber) => {
        scrubber.value = Math.round(dice.pop() * scrubber.max);
        fire(scrubber, "input");
      },
    ],
    press: ["button:not(.controls *), summary, [type=checkbox], [type=radio]", (it) => it.click()],
    choose: [
      "[data-target]",
      (target) => ["pointermove", "click"].forEach((type) => point(target, type)),
    ],
    select: [
      "select",
      (select) => {
        select.value = pick([...select.options].filter(({ disabled }) => !disabled)).value;
        fire(select, "input");
        fire(select, "change");
      },
    ],
    type: [
      ":is(textarea, input):not([readonly], [type=range], [type=file], [type=checkbox], [type=radio])",
      (field) => {
        field.value = pick(words);
        fire(field, "input");
        fire(field, "change");
        pick([...(field.form?.elements ?? [])].filter(({ type }) => type === "submit"))?.click();
      },
    ],
    edit: [
      ".cm-content",
      (editor) => {
        editor.focus({ preventScroll: true });
        document.execCommand("insertText", false, pick(words));
      },
    ],
  };

  const log = [];
  const figures = [...document.querySelectorAll("setpiece-figure")];
  // No act takes more than five rolls.
  while (dice.length >= 5 * figures.length) {
    for (const figure of figures) {
      const possible = Object.entries(acts)
        .filter(([name]) => only?.includes(name) ?? true)
        .map(([name, [selector, act]]) => {
          const usable = (each) => each.checkVisibility() && !each.matches(":disabled, [inert] *");
          return { name, act, elements: [...figure.querySelectorAll(selector)].filter(usable) };
        })
        .filter(({ elements }) => elements.length > 0);
      const { name, act, elements } = pick(possible) ?? {};
      if (!act) continue;
      const element = pick(elements);
      act(element);
      const label = element.ariaLabel ?? (element.name || element.textContent.trim());
      log.push(`${figure.dataset.name}: ${name} ${label} ${element.value ?? ""}`.slice(0, 160));
    }
    await new Promise(requestAnimationFrame);
  }
  return log;
}

/** Runs in the page. Stops what is playing or working, and waits until no figure has changed for a while. */
export async function settle() {
  let hasChanged = true;
  const watcher = new MutationObserver(() => (hasChanged = true));
  for (const figure of document.querySelectorAll("setpiece-figure"))
    watcher.observe(figure, { subtree: true, childList: true, attributes: true });
  while (hasChanged) {
    hasChanged = false;
    const stops = ".progress:not([hidden]) button, [data-playing] [data-action=play]";
    for (const button of document.querySelectorAll(stops)) button.click();

    // Longer than a job can run without showing its progress bar.
    await new Promise((resolve) => setTimeout(resolve, 400));
  }
  watcher.disconnect();
}
