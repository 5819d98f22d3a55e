// The gzipped JavaScript of the heaviest page.
import { PAGES } from "../test/browser/support.js";
import { MOST_BYTES, weigh } from "../test/browser/weigh.js";
import { atMost } from "./support/measures.js";
import { withSite } from "./support/site.js";

const MOMENTS = { onLoad: "on load", awake: "with every figure awake" };

export default () =>
  withSite(async (newPage) => {
    const pages = [];
    for (const path of PAGES) {
      const page = await newPage();
      pages.push({ path, ...(await weigh(page, path)) });
      await page.close();
    }
    return Object.entries(MOMENTS).map(([moment, words]) => {
      const heaviest = pages.reduce((a, b) => (b[moment] > a[moment] ? b : a));
      const what = `JavaScript ${words}, on the heaviest page (${heaviest.path})`;
      return atMost(what, heaviest[moment] / 1000, MOST_BYTES[moment] / 1000, " KB");
    });
  });
