import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pagesIn, wake } from "../browser/support.js";
import { BASE, expect, PUBLIC_ADDRESS, test } from "./support.js";
import { expectFonts, takeTour } from "./tour.js";

test.use({ serviceWorkers: "block" });

const read = (...path) => readFileSync(join(...path), "utf8");
const locations = (xml) => [...xml.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, address]) => address);

test("everything works under a sub-path, within the policy", async ({ page, site, faults }) => {
  const strays = [];
  page.on("request", (request) => request.url().startsWith(site.url) || strays.push(request.url()));
  expect(new URL(site.url).pathname).toBe(BASE);
  await takeTour(page, site);
  expect([...faults, ...strays]).toEqual([]);
});

test("every page has the policy, and addresses only files under the sub-path", ({ built }) => {
  for (const file of pagesIn(built)) {
    const html = read(built, file);
    expect(html.split("<script")[0], file).toContain("default-src 'none'");
    const paths = [...html.matchAll(/ (?:href|src|action)="(\/[^"#?]*)/g)].map(([, path]) => path);
    const isServed = (path) =>
      path.startsWith(BASE) && existsSync(join(built, path.slice(BASE.length)));
    expect(paths.length, file).toBeGreaterThan(0);
    expect(
      paths.filter((path) => !isServed(path)),
      file,
    ).toEqual([]);
  }
});

test("injected script is refused", async ({ page, site, faults }) => {
  await page.goto(site.url);
  await page.evaluate(() => {
    const script = document.createElement("script");
    script.textContent = "window.injected = true";
    document.body.append(script);
    document.body.setAttribute("onclick", "window.injected = true");
    document.body.click();
    setTimeout("window.injected = true");
  });
  await expect
    .poll(() => faults)
    .toEqual(
      expect.arrayContaining([
        "script-src-elem inline",
        "script-src-attr inline",
        "script-src eval",
      ]),
    );
  expect(await page.evaluate(() => window.injected)).toBeUndefined();
});

test.describe("in another site's frame", () => {
  // Playwright's own way of blocking service workers throws in a sandboxed frame.
  test.use({ serviceWorkers: "allow" });
  test("a figure runs, though the frame is sandboxed", async ({ page, site, listen, faults }) => {
    const frame = `<iframe sandbox="allow-scripts" src="${site.url}lab/sets/" width="1200" height="700">`;
    const host = await listen((_, response) =>
      response.writeHead(200, { "Content-Type": "text/html" }).end(frame),
    );
    await page.goto(host);
    const figure = await wake(page.frameLocator("iframe").getByRole("figure").first());
    await figure.press("First step");
    await figure.press("Next step");
    await expect(figure.scrubber).toHaveValue("1");
    await expectFonts(page.frames()[1]);
    expect(faults).toEqual([]);
  });
});

test("the server leads to the sub-path, and has nothing beside it", async ({ site, request }) => {
  const { origin } = new URL(site.url);
  for (const path of ["/", BASE.slice(0, -1)])
    expect((await request.get(`${origin}${path}?a=1`)).url()).toBe(`${site.url}?a=1`);
  for (const path of ["/lessons/", `${BASE.slice(0, -1)}lessons/`, `${BASE}nothing/`])
    expect((await request.get(origin + path)).status()).toBe(404);
});

test("the sitemap lists every page, with or without a public address", ({ built }) => {
  for (const [dist, address] of [
    [built, PUBLIC_ADDRESS],
    ["dist", "http://127.0.0.1:4321/"],
  ]) {
    const pages = pagesIn(dist).filter((file) => file !== "404.html");
    expect(locations(read(dist, "sitemap-index.xml"))).toEqual([`${address}sitemap-0.xml`]);
    expect(locations(read(dist, "sitemap-0.xml")).sort()).toEqual(
      pages.map((file) => address + file.replace(/index\.html$/, "")).sort(),
    );
  }
});

test("GitHub Pages is told to leave _astro alone", ({ built }) => {
  expect(readdirSync(built)).toContain(".nojekyll");
});
