// The `<setpiece-figure>` element. Each fetches its own code as it nears view.
import { firstInteraction } from "../../browser/first-interaction.ts";
import type { Connection, FigureHost } from "../connection.ts";

export interface FigureModule {
  connect(root: HTMLElement): Connection | Promise<Connection>;
}

/** Fetches the code of the kind of figure that a `data-figure` names. */
let loadFigure: (kind: string) => Promise<FigureModule>;

class FigureElement extends HTMLElement implements FigureHost {
  private waking: Promise<Connection> | undefined;

  connectedCallback(): void {
    this.wakeWithin("0px");
    // Only a reader who has begun to use the page is likely to scroll on to this figure.
    void firstInteraction.then(() => this.wakeWithin("400px"));
    this.nextElementSibling?.addEventListener("click", ({ target }) => {
      const tool = (target as Element).closest("button");
      if (!tool) return;
      import("../share/use-tool.ts").then(
        ({ useTool }) => useTool(this, tool),
        () => this.reportLoadFailure(),
      );
    });
  }

  wake(): Promise<Connection> {
    return (this.waking ??= this.connect());
  }

  private wakeWithin(rootMargin: string): void {
    const onChange = (entries: IntersectionObserverEntry[]) => {
      if (entries.some((entry) => entry.isIntersecting)) void this.wake();
    };
    new IntersectionObserver(onChange, { rootMargin }).observe(this);
  }

  private async connect(): Promise<Connection> {
    try {
      const question = this.querySelector<HTMLElement>(".prediction");
      const [module, asker] = await Promise.all([
        loadFigure(this.dataset.figure ?? ""),
        question && import("../prediction/connect-prediction.ts"),
      ]);
      const connection = await module.connect(this);
      if (question) asker?.connectPrediction(connection.figure, question);
      for (const controls of this.querySelectorAll("fieldset")) controls.disabled = false;
      this.toggleAttribute("data-ready", true);
      return connection;
    } catch (error) {
      this.reportLoadFailure();
      throw error;
    }
  }

  private reportLoadFailure(): void {
    this.querySelector(".complaint")?.replaceChildren("This figure did not load. Reload the page.");
  }
}

function followLink(): void {
  if (/^#v\d+(\/|$)/.test(location.hash) || "embedded" in document.documentElement.dataset)
    void import("../share/arrive.ts").then(({ arrive }) => arrive());
  // The Back button has left a link, whose scenario is still on show.
  else if (location.hash === "" && document.querySelector("[data-visiting]")) location.reload();
}

export function defineFigureElement(load: typeof loadFigure): void {
  loadFigure = load;
  customElements.define("setpiece-figure", FigureElement);
  followLink();
  addEventListener("hashchange", followLink);
}
