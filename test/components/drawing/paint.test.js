import * as fc from "fast-check";
import { expect, test } from "vitest";
import { paint } from "../../../src/components/drawing/paint.ts";
import { detachedElement } from "../../../src/components/drawing/render-static.ts";

const sceneOf = (keys) => ({
  height: 10,
  description: "",
  marks: keys.map((key) => ({ tag: "text", key, attributes: {}, text: key ?? "no key" })),
});

test("a scene looks the same whatever came before, and a key keeps its element", async () => {
  const keys = fc.shuffledSubarray([..."abcdef", undefined, undefined]);
  await fc.assert(
    fc.property(keys, keys, (before, after) => {
      const [svg, fresh] = [detachedElement("svg"), detachedElement("svg")];
      paint(svg, sceneOf(before), 10);
      const elements = [...svg.children];
      paint(svg, sceneOf(after), 10);
      paint(fresh, sceneOf(after), 10);
      expect(svg.innerHTML).toBe(fresh.innerHTML);
      for (const key of after.filter((each) => each && before.includes(each)))
        expect(svg.children[after.indexOf(key)]).toBe(elements[before.indexOf(key)]);
    }),
  );
});
