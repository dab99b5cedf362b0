// Answers from the store when the network cannot. The pages fill the store: see downloader.js.
//
// A page comes from the network first, so a new build arrives on the next visit. A picture is
// named after its content, so it comes from the store first. Saves are never touched.
// The builder puts OFFLINE_PAGES above: for each page's path, what to show if it is not stored.

const ROOT = registration.scope;
const CACHE_NAME = `scanline-arcade ${ROOT}`;  // sites may share an origin
const STORED_PATIENCE_MS = 4000;  // how long the network may take when there is a stored copy
const OFFLINE_PATIENCE_MS = 15_000;  // and when there is none

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(ROOT)) return;
  if (request.mode === "navigate") {
    const path = pagePath(request.url);
    if (Object.hasOwn(OFFLINE_PAGES, path)) event.respondWith(page(request, path));
  } else if (request.destination === "image") {
    event.respondWith(stored(request.url).then((picture) => picture ?? fetch(request)));
  } else if (request.headers.get("Accept") === "application/wasm") {  // see compile() in python.js
    event.respondWith(stored(request.url).then((module) => module ?? new Response()));
  }
});

// "GAME/" for each of GAME, GAME/, GAME/index and GAME/index.html, and "" for the front page.
function pagePath(url) {
  const path = url.slice(ROOT.length).split(/[?#]/)[0].replace(/(^|\/)index(\.html)?$/, "$1");
  return path && !path.endsWith("/") ? `${path}/` : path;
}

function stored(url) {
  return caches.match(url, { cacheName: CACHE_NAME }).catch(() => undefined);  // Safari's can reject
}

async function page(request, path) {
  if (new URL(request.url).searchParams.has("stored")) {  // an update has just failed
    const copy = await stored(`${ROOT}${path}?started`) ?? await stored(ROOT + path);
    if (copy) return copy;
  }
  const fresh = wholePage(request).catch(() => undefined);
  const copy = await stored(ROOT + path);
  const patience = copy ? STORED_PATIENCE_MS : OFFLINE_PATIENCE_MS;
  const response = await Promise.race([fresh, new Promise((end) => setTimeout(end, patience))]);
  return response ?? copy ?? new Response(OFFLINE_PAGES[path], {
    headers: { "Content-Type": "text/html; charset=utf-8" },
  });
}

// The host's answer, which may be a redirect or a 404, unless the host is down or the page is cut.
async function wholePage(request) {
  const response = await fetch(request, { cache: "no-cache" });
  const cut = response.ok && !/<\/html>/i.test(await response.clone().text());
  return cut || response.status >= 500 ? undefined : response;
}
