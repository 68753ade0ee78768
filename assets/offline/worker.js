// The service worker: one release of the game, answered from a cache without asking the network.
// The build writes it to sw.js, after a line that sets BUILD.

/// <reference no-default-lib="true" />
/// <reference lib="es2022" />
/// <reference lib="webworker" />

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (globalThis));
/** @type {{release: string, stamp: string, files: string[]}} */
const { release, stamp, files } = Reflect.get(globalThis, "BUILD");
const home = worker.registration.scope;
// Other sites and other copies share this origin's caches. No address holds a space, so no
// other copy's names begin like this.
const OURS = `moksha ${home} `;
const CACHE = OURS + release;
const beside = files.map((file) => home + file);

worker.addEventListener("install", (event) => event.waitUntil(fillCache()));

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(worker.skipWaiting());
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOldCaches().then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  const key = keyOf(event.request.url);
  if (event.request.method === "GET" && (key === home || beside.includes(key))) {
    event.respondWith(answer(event, key));
  }
});

/** @param {string} url the page has one key, whatever its query or fragment */
function keyOf(url) {
  const [address] = url.split(/[?#]/);
  return address === `${home}index.html` ? home : address;
}

/**
 * @param {FetchEvent} event
 * @param {string} key
 */
async function answer(event, key) {
  const kept = await caches.match(key, { cacheName: CACHE, ignoreVary: true }).catch(() => null);
  if (kept) return kept;
  // Something has emptied the cache. If it cannot be filled now, the next visit tries again.
  if (key === home) event.waitUntil(fillCache().catch(() => {}));
  return fetch(event.request);
}

async function fillCache() {
  const fetched = await Promise.all([fetchPage(), ...beside.map(fetchFresh)]);
  const cache = await caches.open(CACHE);
  await Promise.all([home, ...beside].map((key, at) => cache.put(key, fetched[at])));
  await learnRedirect();
}

/**
 * The address without its closing slash is beyond a worker's reach. But hosts redirect it for
 * good, and a browser that has been told so once remembers it offline.
 */
async function learnRedirect() {
  if (new URL(home).pathname === "/") return;
  await fetch(home.slice(0, -1), { redirect: "manual" }).catch(() => {});
}

/** The browser has usually just fetched the page, but what it kept may be an older release. */
async function fetchPage() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const visited = tabs.find(({ url }) => keyOf(url) === home)?.url ?? home;
  let text = await (await fetch(visited, { cache: "force-cache" })).text();
  if (!text.includes(stamp)) text = await (await fetchFresh(home)).text();
  if (!text.includes(stamp)) throw new Error(`The server does not have release ${release} yet.`);
  return new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** @param {string} address the query gets past any cache between here and the server */
async function fetchFresh(address) {
  const response = await fetch(`${address}?release=${release}`, { cache: "no-store" });
  if (!response.ok) throw new Error(`${address} is missing (${response.status}).`);
  // A body left unread would hold its connection open.
  return new Response(await response.blob(), { headers: response.headers });
}

async function dropOldCaches() {
  const old = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}
