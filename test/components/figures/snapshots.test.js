// After a change that is meant to show, `npm run test:unit -- snapshots -u` stores the new pictures.
import { expect, test } from "vitest";
import { renderScene } from "../../../src/components/drawing/render-static.ts";
import { WIDTHS } from "../../../src/components/drawing/widths.ts";
import { plainText } from "../../../src/engine/sentence.ts";
import { EXAMPLES } from "./examples.js";

test.each(Object.entries(EXAMPLES))("%s is drawn and told as stored", async (name, example) => {
  const [makeRun, ...shares] = example;
  const run = await makeRun();
  for (const [index, share] of shares.entries()) {
    const at = Math.round(share * run.length);
    const width = index === 1 ? WIDTHS.narrow : WIDTHS.wide;
    const { sentence, scene } = run.view(at);
    const svg = renderScene(scene(width), width).replaceAll("><", ">\n<");
    await expect(`<!-- ${plainText(sentence)} -->\n${svg}\n`).toMatchFileSnapshot(
      `snapshots/${name}-${at}.svg`,
    );
  }
});
