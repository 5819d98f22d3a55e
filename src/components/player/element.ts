// The one script that a page loads for its figures. Each fetches its own code as it nears view.

interface FigureModule {
  connect(root: HTMLElement): void;
}

const modules = import.meta.glob<FigureModule>("../figures/*/connect.ts");

class FigureElement extends HTMLElement {
  private isWaking = false;

  connectedCallback(): void {
    const watcher = new IntersectionObserver(
      (entries) => {
        if (entries.some((entry) => entry.isIntersecting)) void this.wake();
      },
      { rootMargin: "400px" },
    );
    watcher.observe(this);
  }

  private async wake(): Promise<void> {
    if (this.isWaking) return;
    this.isWaking = true;
    try {
      const load = modules[`../figures/${String(this.dataset.figure)}/connect.ts`];
      if (!load) throw new Error(`There is no figure named ${String(this.dataset.figure)}.`);
      (await load()).connect(this);
      for (const controls of this.querySelectorAll("fieldset")) controls.disabled = false;
      this.toggleAttribute("data-ready", true);
    } catch (error) {
      this.querySelector(".complaint")?.append("This figure did not load. Reload the page.");
      throw error;
    }
  }
}

customElements.define("setpiece-figure", FigureElement);
