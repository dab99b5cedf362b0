// A worker that downloads, unpacks, checks and stores the site's files. Being a worker, it carries
// on while Python keeps the page's own thread busy. files.js gives it one task, and then ends it.
//
// A file's name holds a fingerprint of its unpacked content. Nothing is used or stored unless it
// matches, and a page is stored only after all its files, so a stored page is always whole.

const SILENCE_MS = 20_000;  // the page offers a retry somewhat sooner
const OVERLAP_BYTES = 150_000;  // the next download starts this far ahead, to hide its latency
const STARTED = "?started";  // marks the last copy of a page that reached its first frame

let root;
let cacheName;

onmessage = async ({ data }) => {
  ({ root, cacheName } = data);
  try {
    await { obtain, keep }[data.task](data);
    postMessage({ finished: true });
  } catch (error) {
    postMessage({ finished: true, error: error.message || String(error) });
  }
};

// Checking

async function check(file, bytes) {
  let sound = bytes.byteLength === file.unpackedSize;
  if (sound && crypto.subtle) {  // absent on plain HTTP, which leaves the size and xz's checksum
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes), 0, 6);
    const fingerprint = [...hash].map((byte) => byte.toString(16).padStart(2, "0")).join("");
    sound = file.path.includes(`.${fingerprint}.`);
  }
  if (!sound) throw new Error("damaged");
  return bytes;
}

// Downloading

// The body of a response, read as fast as it comes. It fails if the connection goes silent.
async function fetchBody(path, cache, onBytes = () => {}) {
  const abort = new AbortController();
  let timer;
  const heard = () => {
    clearTimeout(timer);
    timer = setTimeout(() => abort.abort(), SILENCE_MS);
  };
  heard();
  const response = await fetch(root + path, { cache, signal: abort.signal });
  if (!response.ok) throw new Error(`status ${response.status}`);
  let received = 0;
  const watch = {
    transform(chunk, output) {
      heard();
      onBytes(received += chunk.length);
      output.enqueue(chunk);
    },
    flush: () => clearTimeout(timer),
  };
  return response.body.pipeThrough(new TransformStream(watch, {}, { highWaterMark: Infinity }));
}

async function downloadOnce(file, cache, onBytes) {
  let body = await fetchBody(file.path, cache, onBytes);
  if (file.path.endsWith(".xz")) body = new self["xz-decompress"].XzReadableStream(body);
  return check(file, await new Response(body).arrayBuffer());
}

// The second attempt goes past the HTTP cache, which may have kept a bad copy, and replaces it.
function download(file, onBytes) {
  return downloadOnce(file, "default", onBytes)
    .catch(() => downloadOnce(file, "reload", onBytes))
    .catch((error) => { throw new Error(`${root}${file.path}: ${error.message}`); });
}

// Files are downloaded one after another, so that those needed first have the whole connection.
let lineIsFree = Promise.resolve();
function downloadInTurn(file, onBytes = () => {}) {
  const turn = lineIsFree;
  let free;
  lineIsFree = new Promise((resolve) => { free = resolve; });
  return turn.then(() => download(file, (received) => {
    if (file.size - received < OVERLAP_BYTES) free();
    onBytes(received);
  })).finally(free);
}

// Storing

async function readStored(file) {
  try {
    const cache = await caches.open(cacheName);
    const response = await cache.match(root + file.path);
    if (!response) return null;
    return await check(file, await response.arrayBuffer()).catch(async () => {
      await cache.delete(root + file.path);
      return null;
    });
  } catch {  // plain HTTP has no caches, and Safari's can reject
    return null;
  }
}

async function store(file, bytes) {
  const isModule = new TextDecoder().decode(bytes.slice(0, 4)) === "\0asm";
  const response = new Response(bytes, { headers: isModule ? { "Content-Type": "application/wasm" } : {} });
  await (await caches.open(cacheName)).put(root + file.path, response);
}

// Task: hand the page its files, from the store or else the network.
async function obtain({ files }) {
  const required = files.filter((file) => !file.optional);
  const total = required.reduce((sum, file) => sum + file.size, 0);
  const received = new Map();
  const noteProgress = (file, count) => {
    received.set(file, Math.min(count, file.size));
    postMessage({ progress: required.reduce((sum, f) => sum + (received.get(f) ?? 0), 0) / total });
  };
  const deliver = (file, bytes) => {
    noteProgress(file, file.size);
    postMessage({ role: file.role, bytes }, bytes ? [bytes] : []);
  };

  const downloads = [];
  for (const file of files) {
    const stored = await readStored(file);
    if (stored || file.optional) {
      deliver(file, stored);
      continue;
    }
    downloads.push(downloadInTurn(file, (count) => noteProgress(file, count)).then(async (bytes) => {
      await store(file, bytes).catch(() => {});  // a full store must not stop the game
      deliver(file, bytes);
    }));
  }
  await Promise.all(downloads);
}

// Task: store pages with their files, and then drop what no stored page needs.
// `started` is the listing of the page that asks, if its game is running.
function keep({ pages, sitePages, started }) {
  // One tab at a time, or tidying in one could remove the files of a page that another is storing.
  return navigator.locks.request(cacheName, async () => {
    const cache = await caches.open(cacheName);
    const failures = [];
    for (const page of pages) {
      await keepPage(cache, page, started).catch((error) => failures.push(error));
      postMessage({ page });
    }
    if (failures.length) throw failures[0];
    await tidy(cache, sitePages);
  });
}

async function keepPage(cache, path, started) {
  const html = await new Response(await fetchBody(`${path}index.html`, "no-cache")).text();
  const listing = listingIn(html);
  if (!listing || JSON.parse(listing).path !== path) throw new Error(`${path}index.html: damaged`);

  const { files, pictures } = JSON.parse(listing);
  const storeIfAbsent = async (file) => {
    if (!await cache.match(root + file.path)) await store(file, await downloadInTurn(file));
  };
  await Promise.all([
    ...Object.values(files).map(storeIfAbsent),
    // Some hosts recompress pictures, which then fail the check. A page works without them.
    ...pictures.map((picture) => storeIfAbsent(picture).catch(() => {})),
  ]);

  // A new response, because one that was redirected cannot answer a navigation.
  const page = () => new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  if (listing === started) await cache.put(root + path + STARTED, page());
  await cache.put(root + path, page());
}

// The text of a page's listing, or null if this is not a whole page of ours.
function listingIn(html) {
  const listing = html.match(/<script id="?listing"?[^>]*>(.*?)<\/script>/s);
  return listing && html.includes("</html>") ? listing[1] : null;
}

async function tidy(cache, sitePages) {
  const needed = new Set();
  for (const page of sitePages.flatMap((path) => [root + path, root + path + STARTED])) {
    const listing = listingIn(await (await cache.match(page))?.text() ?? "");
    if (!listing) continue;
    const { files, pictures } = JSON.parse(listing);
    needed.add(page);
    for (const file of [...Object.values(files), ...pictures]) needed.add(root + file.path);
  }
  for (const request of await cache.keys()) {
    if (!needed.has(request.url)) await cache.delete(request);
  }
}
