// The one script that a page loads for its figures. Each fetches its own code as it nears view.
import type { Connection } from "../connection.ts";

interface FigureModule {
  connect(root: HTMLElement): Connection | Promise<Connection>;
}

const modules = import.meta.glob<FigureModule>("../figures/*/connect.ts");

export class FigureElement extends HTMLElement {
  private waking: Promise<Connection> | undefined;

  connectedCallback(): void {
    const watcher = new IntersectionObserver(
      (entries) => {
        if (entries.some((entry) => entry.isIntersecting)) void this.wake();
      },
      { rootMargin: "400px" },
    );
    watcher.observe(this);
    this.nextElementSibling?.addEventListener("click", ({ target }) => {
      const tool = (target as Element).closest("button");
      if (!tool) return;
      import("../share/use-tool.ts").then(
        ({ useTool }) => useTool(this, tool),
        () => this.apologise(),
      );
    });
  }

  wake(): Promise<Connection> {
    return (this.waking ??= this.connect());
  }

  private async connect(): Promise<Connection> {
    try {
      const load = modules[`../figures/${String(this.dataset.figure)}/connect.ts`];
      if (!load) throw new Error(`There is no figure named ${String(this.dataset.figure)}.`);
      const question = this.querySelector<HTMLElement>(".prediction");
      const [module, asker] = await Promise.all([
        load(),
        question && import("../prediction/connect-prediction.ts"),
      ]);
      const connection = await module.connect(this);
      if (question) asker?.connectPrediction(connection.figure, question);
      for (const controls of this.querySelectorAll("fieldset")) controls.disabled = false;
      this.toggleAttribute("data-ready", true);
      return connection;
    } catch (error) {
      this.apologise();
      throw error;
    }
  }

  private apologise(): void {
    this.querySelector(".complaint")?.replaceChildren("This figure did not load. Reload the page.");
  }
}

customElements.define("setpiece-figure", FigureElement);

function followLink(): void {
  if (/^#v\d+(\/|$)/.test(location.hash) || "embedded" in document.documentElement.dataset)
    void import("../share/arrive.ts").then(({ arrive }) => arrive());
  // The Back button has left a link, whose scenario is still on show.
  else if (location.hash === "" && document.querySelector("[data-visiting]")) location.reload();
}
followLink();
addEventListener("hashchange", followLink);
