// Slide programs read plain attributes, but no classes, variables or modern colours.

const INHERITED = [
  "stroke-width",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "paint-order",
  "font-family",
  "font-size",
  "font-weight",
  "text-anchor",
];
const FOR_THE_PAGE = /^(class|style|role|tabindex|data-.*|aria-.*)$/;
/** From the middle of a line to its baseline, in both typefaces. Few programs centre text. */
const HALF_HEIGHT = "0.36em";

type Look = Record<string, string>;

/** Writes onto each shape of a drawing how the page's styles make it look, and strips the rest. */
export function bakeStyles(svg: Element): void {
  const shapes = [svg, ...svg.querySelectorAll(":not(title)")];
  const paintOf = colourReader();
  const looks = new Map(shapes.map((shape) => [shape, lookOf(shape, paintOf)]));
  for (const [shape, look] of looks) {
    for (const name of shape.getAttributeNames())
      if (FOR_THE_PAGE.test(name) || name in look) shape.removeAttribute(name);
    const inherited: Look = { ...looks.get(shape.parentElement as Element), opacity: "1" };
    for (const [name, value] of Object.entries(look))
      if (value !== inherited[name]) shape.setAttribute(name, value);
    if (shape.tagName !== "text") continue;
    shape.setAttribute("dy", HALF_HEIGHT);
    shape.setAttributeNS("http://www.w3.org/XML/1998/namespace", "xml:space", "preserve");
  }
}

function lookOf(shape: Element, paintOf: ReturnType<typeof colourReader>): Look {
  const style = getComputedStyle(shape);
  const look: Look = { opacity: style.opacity };
  for (const name of INHERITED) look[name] = style.getPropertyValue(name).replaceAll("px", "");
  for (const name of ["fill", "stroke"] as const)
    [look[name], look[`${name}-opacity`]] = paintOf(style[name]);
  return look;
}

/** Turns any CSS colour into hex digits and an opacity, by painting it on a pixel. */
function colourReader(): (colour: string) => [hex: string, opacity: string] {
  const pixel = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const known = new Map<string, [string, string]>([["none", ["none", "1"]]]);
  return (colour) => {
    if (pixel && !known.has(colour)) {
      pixel.clearRect(0, 0, 1, 1);
      pixel.fillStyle = colour;
      pixel.fillRect(0, 0, 1, 1);
      const channels = [...pixel.getImageData(0, 0, 1, 1).data];
      const opacity = (channels.pop() ?? 0) / 255;
      const digits = channels.map((channel) => channel.toString(16).padStart(2, "0"));
      known.set(colour, [`#${digits.join("")}`, String(Number(opacity.toFixed(2)))]);
    }
    return known.get(colour) ?? [colour, "1"];
  };
}
