/// <reference lib="webworker" />
// Keeps each release whole in a cache of its own, and answers each tab from the release that it
// opened in. Workbox's own worker keeps one release, so it must strand old tabs or wait for them.
export {};

declare const self: ServiceWorkerGlobalScope;
/** Written in by the build: each file's checksum, by its address within the site. */
declare const RELEASE: { id: string; files: Record<string, string> };

const { scope } = self.registration;
/** Other sites may share the origin, as they do on GitHub Pages. */
const PREFIX = `setpiece ${scope} `;
const CURRENT = PREFIX + RELEASE.id;
const FILES = new Map(Object.entries(RELEASE.files).map(([path, sum]) => [scope + path, sum]));
const CHECKSUM = "Setpiece-Checksum";
const DOWNLOADS_AT_ONCE = 4;

const read = (cacheName: string, address: string) => caches.match(address, { cacheName });

async function olderReleases(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CURRENT);
}

/** Fills this release's cache, or fails. Unchanged files are copied, and not fetched again. */
async function download(): Promise<void> {
  const releases = [CURRENT, ...(await olderReleases())];
  const cache = await caches.open(CURRENT);

  async function keep(address: string, integrity: string) {
    for (const release of releases) {
      const kept = await read(release, address);
      if (kept?.headers.get(CHECKSUM) !== integrity) continue;
      if (release !== CURRENT) await cache.put(address, kept);
      return;
    }
    // The checksum refuses an error page, or another release's file from a stale CDN.
    const response = await fetch(address, { integrity, cache: "no-cache" });
    const headers = new Headers(response.headers);
    headers.set(CHECKSUM, integrity);
    headers.delete("Vary");
    // A browser will not show a response that was redirected, but it will show a copy.
    await cache.put(address, new Response(await response.blob(), { headers }));
  }

  const queue = FILES.entries();
  await Promise.all(
    Array.from({ length: DOWNLOADS_AT_ONCE }, async () => {
      for (const [address, integrity] of queue) await keep(address, integrity);
    }),
  );
}

/** A pin ties a tab or a worker to a release. It is stored, since this script may stop at any time. */
const pinAddress = (clientId: string) => `${scope}?client=${clientId}`;

async function pin(clientId: string, release: string): Promise<void> {
  try {
    if (clientId) await (await caches.open(release)).put(pinAddress(clientId), new Response());
  } catch {
    // With storage full, the tab goes unpinned and still works.
  }
}

async function releaseOf(clientId: string): Promise<string | undefined> {
  for (const release of [CURRENT, ...(await olderReleases())])
    if (await read(release, pinAddress(clientId))) return release;
  return undefined;
}

/** Takes in the tabs that came from the network, such as that of a first visit. */
async function adoptTabs(): Promise<void> {
  await self.clients.claim();
  for (const { id } of await self.clients.matchAll({ type: "all" }))
    if (!(await releaseOf(id))) await pin(id, CURRENT);
}

async function dropUnusedReleases(): Promise<void> {
  const clients = await self.clients.matchAll({ type: "all" });
  const used = await Promise.all(clients.map(({ id }) => releaseOf(id)));
  for (const release of await olderReleases()) {
    // A release on its way in has no tabs yet.
    if (self.registration.installing ?? self.registration.waiting) return;
    if (!used.includes(release)) await caches.delete(release);
  }
}

/** Gives up the address if something else answers there now, such as a development server. */
async function leaveIfReplaced(): Promise<void> {
  const { status } = await fetch(self.location.href, { method: "HEAD", cache: "no-store" });
  if (status !== 404 && status !== 410) return;
  await self.registration.unregister();
  for (const release of [CURRENT, ...(await olderReleases())]) await caches.delete(release);
  for (const tab of await self.clients.matchAll({ type: "window" })) void tab.navigate(tab.url);
}

/** The address under which a file is kept: with no query, and no `index.html`. */
function addressOf({ url }: Request): string {
  const { origin, pathname } = new URL(url);
  return origin + pathname.replace(/\/index\.html$/, "/");
}

async function answerNavigation(event: FetchEvent): Promise<Response> {
  const address = addressOf(event.request);
  if (FILES.has(`${address}/`))
    return Response.redirect(`${address}/${new URL(event.request.url).search}`);

  let page = await read(CURRENT, address);
  if (!page) {
    // Something has emptied the cache.
    if (FILES.has(address)) event.waitUntil(Promise.allSettled([download()]));
    try {
      return await fetch(event.request);
    } catch {
      const notFound = await read(CURRENT, `${scope}404.html`);
      if (!notFound) return Response.error();
      page = new Response(notFound.body, { status: 404, headers: notFound.headers });
    }
  }
  await pin(event.resultingClientId, CURRENT);
  return page;
}

async function answerTab({ request, clientId, resultingClientId }: FetchEvent): Promise<Response> {
  const address = addressOf(request);
  const release = await releaseOf(clientId);
  // A page from the network may be newer than any release here.
  if (!release)
    return fetch(request).catch(async () => (await read(CURRENT, address)) ?? Response.error());
  // A worker belongs to the release of the tab that starts it.
  await pin(resultingClientId, release);
  return (await read(release, address)) ?? fetch(request);
}

self.addEventListener("install", (event) => {
  event.waitUntil(download().then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => event.waitUntil(adoptTabs()));

self.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  if (mode !== "navigate") {
    event.respondWith(answerTab(event));
    return;
  }

  const page = answerNavigation(event);
  event.respondWith(page);
  // Until the page is running, it is not among the tabs.
  const running = page.then(() => self.clients.get(event.resultingClientId));
  const lookForRelease = () => self.registration.update().catch(leaveIfReplaced);
  // Offline, looking fails, which is no fault.
  event.waitUntil(Promise.allSettled([running.then(dropUnusedReleases).then(lookForRelease)]));
});
