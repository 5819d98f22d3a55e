import { find } from "../../browser/dom.ts";

/** The one place where the page says why it refused something. */
export class Complaint {
  private readonly element: HTMLElement;

  constructor(root: HTMLElement) {
    this.element = find(root, ".complaint", HTMLElement);
  }

  /** A RangeError means that the action was refused, and says why. */
  async attempt(act: () => Promise<void> | void): Promise<void> {
    this.element.textContent = "";
    try {
      await act();
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.show(error.message);
    }
  }

  /** Waits for code that is loaded on demand, and tells the reader if it does not come. */
  async fetch<T>(loading: Promise<T>): Promise<T | undefined> {
    try {
      return await loading;
    } catch {
      this.show("The checker did not load. Check the connection, then reload the page.");
      return undefined;
    }
  }

  private show(message: string): void {
    this.element.textContent = message;
    this.element.scrollIntoView({ block: "center" });
  }
}
