// A picture as plain data. Figures describe marks; `paint` alone touches the document.

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export type Attributes = Record<string, string | number | undefined>;

export interface Mark {
  tag: string;
  /** Marks with one key in two frames are one thing, and move from one place to the other. */
  key?: string;
  attributes: Attributes;
  text?: string;
  children?: Mark[];
  /** Where a group stands in its parent. */
  at?: Point;
  /** Where a new group travels from. Without it, the group fades in where it stands. */
  from?: Point;
  /** Changes at once. A path cannot glide to one with more points. */
  still?: boolean;
  /** Waits for the other marks to make way before it fades in. */
  late?: boolean;
}

export interface Scene {
  height: number;
  /** What the picture shows, for a reader who cannot see it. */
  description: string;
  marks: Mark[];
}

/** Marks, with `false` or `undefined` for those left out. */
export type Marks = (Mark | false | undefined)[];

function present(marks: Marks): Mark[] {
  return marks.filter((mark) => mark !== false && mark !== undefined);
}

export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

export function rounded(value: number): number {
  return Math.round(value * 10) / 10;
}

export function translation({ x, y }: Point): string {
  return `translate(${rounded(x)},${rounded(y)})`;
}

export function group(key: string, at: Point, children: Marks, attributes: Attributes = {}): Mark {
  const placed = { transform: translation(at), ...attributes };
  return { tag: "g", key, at, attributes: placed, children: present(children) };
}

export const ORIGIN: Point = { x: 0, y: 0 };

export function rect(box: Box, className: string, radius = 0): Mark {
  const { x, y, width, height } = box;
  return { tag: "rect", attributes: { x, y, width, height, rx: radius, class: className } };
}

/** A box around the origin. */
export function centred(width: number, height: number): Box {
  return { x: -width / 2, y: -height / 2, width, height };
}

export function circle({ x, y }: Point, radius: number, className: string): Mark {
  return { tag: "circle", attributes: { cx: x, cy: y, r: radius, class: className } };
}

/** A path from a template, such as path("link")`M${x},${y}v${length}`. */
export function path(className: string) {
  return (parts: TemplateStringsArray, ...numbers: number[]): Mark => ({
    tag: "path",
    attributes: { d: String.raw(parts, ...numbers.map(rounded)), class: className },
  });
}

export function text(at: Point, content: string | Marks, className: string, size?: number): Mark {
  const attributes = { x: at.x, y: at.y, class: className, "font-size": size };
  return typeof content === "string"
    ? { tag: "text", attributes, text: content }
    : { tag: "text", attributes, children: present(content) };
}

export function span(content: string, className?: string): Mark {
  return { tag: "tspan", attributes: { class: className }, text: content };
}

export function tooltip(content: string): Mark {
  return { tag: "title", attributes: {}, text: content };
}

export function keyed(key: string, mark: Mark): Mark {
  return { ...mark, key };
}

/** The attributes that make a group something to click, tap or reach with the arrow keys. */
export function target(name: string, label: string): Attributes {
  return { "data-target": name, role: "button", tabindex: -1, "aria-label": label };
}

/** Code is set in a typeface whose letters are all 0.6 em wide, so no measuring is needed. */
export function monoWidth(characters: number, size: number): number {
  return characters * size * 0.6;
}

/** The lowest of the groups that are lit, measured from the top of the drawing. */
export function lowestLit(marks: readonly Mark[]): number | undefined {
  const depths = marks.flatMap(({ tag, at = ORIGIN, attributes, children = [] }) => {
    const isLit = tag === "g" && /\blit\b/.test(String(attributes.class));
    const inner = isLit ? 0 : lowestLit(children);
    return inner === undefined ? [] : at.y + inner;
  });
  return depths.length > 0 ? Math.max(...depths) : undefined;
}
