import { WIDTHS } from "../../drawing/widths.ts";
import type { AnyFigure } from "../figure.ts";
import { pageAddress } from "./address.ts";

/** The sentence, the step controls, the foot of the frame and the drawing's margins. */
const FURNITURE = 200;
const TALLEST = 900;

/** An iframe as wide as the page that it is put on. Course pages strip scripts, so it has none. */
export function embedCode(
  frame: HTMLElement,
  figure: AnyFigure,
  fragment: string,
  range?: [from: number, to: number],
): string {
  const iframe = document.createElement("iframe");
  const attributes = {
    src: `${pageAddress()}?embed${range ? `=${range.join("-")}` : ""}${fragment}`,
    title: frame.ariaLabel ?? "",
    width: "100%",
    height: String(heightOf(figure, range !== undefined)),
    style: "border: 1px solid #8886; border-radius: 8px; box-sizing: border-box",
    loading: "lazy",
    allowfullscreen: "",
  };
  for (const [name, value] of Object.entries(attributes)) iframe.setAttribute(name, value);
  return iframe.outerHTML;
}

/** An estimate is enough, because the drawing grows to fill the frame and the rest can scroll. */
function heightOf({ root, player }: AnyFigure, isExcerpt: boolean): number {
  const controls = isExcerpt ? "" : ", .inputs, .toolbar, .views";
  const parts = root.querySelectorAll<HTMLElement>(
    `:scope > :not(.theatre, .source, .drawers, .inputs), .prediction, .findings${controls}`,
  );
  const height = [...parts].reduce(
    (sum, part) => sum + part.offsetHeight,
    FURNITURE + (player.run.paired ? 32 : 0) + player.run.view(player.at).scene(WIDTHS.wide).height,
  );
  return Math.min(TALLEST, 10 * Math.ceil(height / 10));
}
