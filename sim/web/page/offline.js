// The service worker. It keeps each version whole in a cache of its own, and serves the oldest one.
// So a new version only waits, until updates.js finds a moment between hands to delete those before it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = "$FOLDER";
const HASHES = { $FILES: "" };
const HOME = worker.registration.scope;
const PAGE = `${HOME}index.html`;
const CACHE = HOME + FOLDER;

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(`${HOME}pocket-gin-`));
}

/** Fails, and is tried again at the next visit, unless every file is this version's. */
async function download() {
  // Some hosts add to a page, so it has no hash to match.
  const page = await (await fetch(PAGE, { cache: "reload" })).text();
  if (!page.includes(FOLDER)) throw new Error("index.html is of another version");
  const files = Object.entries({ ...HASHES, "manifest.json": "" });
  /** @param {RequestCache} cache */
  const requests = (cache) => files.map(([path, integrity]) => new Request(path, { integrity, cache }));
  const cache = await caches.open(CACHE);
  // The browser may have the files from the page's own visit, or a broken one from an earlier try.
  await cache.addAll(requests("no-cache")).catch(() => cache.addAll(requests("reload")));
  // It comes last, so a cache with the page is whole.
  await cache.put(PAGE, new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await worker.skipWaiting();
}

/** Only the version in use and this one are of any further use. */
async function tidy() {
  let inUse = false;
  for (const cacheName of await ourCaches()) {
    if (!inUse && (await caches.match(PAGE, { cacheName }))) inUse = true;
    else if (cacheName !== CACHE) await caches.delete(cacheName);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "");
  // The caches are searched in the order in which they were made.
  return (await caches.match(address === HOME ? PAGE : address)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(download()));
worker.addEventListener("activate", (event) => event.waitUntil(tidy()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
