import type { Mark, Scene } from "./marks.ts";

/** A game's tiles and cells are buttons, which do nothing in a game that is only watched. */
export function withoutTargets(scene: Scene): Scene {
  return { ...scene, marks: scene.marks.map(withoutTarget) };
}

export function withoutTarget(mark: Mark): Mark {
  const { attributes, children } = mark;
  const isTarget = "data-target" in attributes;
  return {
    ...mark,
    attributes: isTarget
      ? { transform: attributes.transform, class: attributes.class }
      : attributes,
    children: children?.map(withoutTarget),
  };
}
