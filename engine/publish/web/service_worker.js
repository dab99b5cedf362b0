// Lets pages that have been visited open without a network.
//
// A page names everything it needs by a fingerprint of the content. Such files never change, so
// they come from the cache first. Pages come from the network first, so a new build arrives on
// the next visit. A page is stored only after all its files, so a stored page is always whole.
// Saves are in localStorage, which a worker cannot reach.

const CACHE = `scanline-arcade ${registration.scope}`;  // sites may share an origin
const FINGERPRINTED = /[\w./-]+\.[0-9a-f]{12}\.\w+/g;
const PATIENCE_MS = 4000;

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate") event.respondWith(freshPage(request));
  else if (request.url.match(FINGERPRINTED)) event.respondWith(storedFile(request));
});

// One page at a time, or tidying after one could remove the files of another, half stored.
let queue = Promise.resolve();
addEventListener("message", (event) => {
  queue = queue.then(() => keep(event.data)).catch((error) => console.info(error));
  event.waitUntil(queue);
});

// One key for every way of writing a page's address.
function pageKey(address) {
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/index\.html$/, "");
}

async function freshPage(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const stored = await caches.match(pageKey(request.url), { cacheName: CACHE });
  if (!stored) return fresh;
  return Promise.race([
    fresh.then((response) => (response.status < 500 ? response : stored), () => stored),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, stored)),
  ]);
}

async function storedFile(request) {
  return (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

async function filesOf(page, address) {
  const names = (await page.text()).match(FINGERPRINTED) ?? [];
  return new Set(names.map((name) => new URL(name, address).href));
}

async function keep({ address, downloads }) {
  const cache = await caches.open(CACHE);
  const response = await fetch(address, { cache: "no-cache" });
  if (!response.ok) return;
  for (const file of await filesOf(response.clone(), address)) {
    if (await cache.match(file, { ignoreVary: true })) continue;
    if (file in downloads) await cache.put(file, new Response(downloads[file]));
    else await cache.add(new Request(file, { cache: "force-cache" }));
  }
  await cache.put(pageKey(address), response);
  await removeUnusedFiles(cache);
}

async function removeUnusedFiles(cache) {
  const keys = await cache.keys();
  const unused = new Set(keys.map(({ url }) => url).filter((url) => !url.endsWith("/")));
  for (const page of keys.filter(({ url }) => url.endsWith("/"))) {
    for (const file of await filesOf(await cache.match(page), page.url)) unused.delete(file);
  }
  for (const file of unused) await cache.delete(file, { ignoreVary: true });
}
