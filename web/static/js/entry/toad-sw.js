// Offline play.
//
// Files in hashed folders never change, and the others are filed under their version. So one
// cache holds several builds side by side, and a worker takes over only once its own is whole.
import { cacheName, UNPACKED } from "../offline/cache.js";
import { sha256 } from "../offline/digest.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const CACHE = cacheName(SCOPE);
const APP = `${SCOPE}${SITE.app}/`;
const HASHED = /^(app|deck|runtime|words)-[0-9a-f]{10}\//;
const TIMEOUT = 2000; // milliseconds
const PATHS = [...Object.keys({ ...SITE.hashes, ...SITE.pages }), ...SITE.unchecked];

/** @param {string} path */
const keyOf = (path) => SCOPE + path + (HASHED.test(path) ? "" : `?version=${SITE.versions[path]}`);

/**
 * @param {string} path
 * @param {Blob} body
 */
async function isWhole(path, body) {
  // Some hosts add their own lines to HTML, so a page need only have the mark at its end.
  if (path in SITE.pages) return (await body.text()).includes(SITE.pages[path]);
  return !(path in SITE.hashes) || (await sha256(await body.arrayBuffer())) === SITE.hashes[path];
}

/**
 * @param {string} path
 * @param {RequestCache} mode
 */
async function download(path, mode) {
  const response = await fetch(SCOPE + path, { cache: mode });
  const body = await response.blob();
  if (!response.ok || !(await isWhole(path, body))) throw new Error(`${path} is not of this build`);
  await store(path, body, response);
}

/**
 * A copy forgets any redirect, which a navigation would refuse.
 * @param {string} path
 * @param {Blob} body
 * @param {Response} response whose headers it is to have
 */
async function store(path, body, response) {
  const headers = new Headers(response.headers);
  for (const name of ["content-encoding", "content-length", "vary"]) headers.delete(name);
  await (await caches.open(CACHE)).put(keyOf(path), new Response(body, { headers }));
}

/**
 * Undefined if the copy is missing or damaged.
 * @param {string} path
 */
async function kept(path) {
  try {
    const response = await caches.match(keyOf(path), { cacheName: CACHE });
    const body = await response?.blob();
    // Chromium drops a script that is streamed from the cache if this worker collects garbage then.
    return body && (await isWhole(path, body)) ? new Response(body, response) : undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} path */
async function keep(path) {
  if (await kept(path)) return;
  const afresh = () => download(path, "reload");
  // The browser's own cache holds what the page has just loaded, but it may be stale.
  await (HASHED.test(path) ? download(path, "force-cache").catch(afresh) : afresh());
}

async function fill() {
  const { needed, fallback, snapshot } = SITE;
  const optional = PATHS.filter((path) => ![...needed, ...fallback, snapshot].includes(path));
  await Promise.all([
    ...needed.map(keep),
    keep(snapshot).catch(() => Promise.all(fallback.map(keep))),
    Promise.allSettled(optional.map(keep)),
  ]);
}

/**
 * Another open page may be of an older build and still need its files.
 * @param {string} app the folder of the page that asks
 */
async function dropOldFiles(app) {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const alone = pages.filter((page) => page.url.startsWith(SCOPE)).length === 1;
  const { installing, waiting } = worker.registration;
  if (!alone || installing || waiting || app !== APP) return;
  const cache = await caches.open(CACHE);
  const wanted = new Set(PATHS.map(keyOf));
  for (const request of await cache.keys()) {
    if (!wanted.has(request.url.replace(UNPACKED, ""))) await cache.delete(request);
  }
}

/**
 * Asks the host for a page, and gives our copy the headers that it has now.
 * @param {string} url of one of the game's pages
 * @param {string} path
 * @returns {Promise<boolean>} whether the game is gone. Only the host's own word counts: not an
 *   error, a redirect to a login, or an upload under way
 */
async function askHost(url, path) {
  // An answer of "not modified" would leave in place a header that the host no longer sends.
  const ask = (/** @type {string} */ url) => fetch(url, { cache: "reload", redirect: "manual" });
  const copy = await (await kept(path))?.blob();
  const ours = await copy?.text();
  if (!copy || !ours?.includes(SITE.signature)) return false; // we can spare a page that is refused
  const page = await ask(url);
  if (!page.ok) return [404, 410].includes((await ask(worker.location.href)).status);
  const theirs = await page.text();
  if (!theirs.includes(SITE.signature)) return !ours.startsWith(theirs);
  await store(path, copy, page);
  return false;
}

/**
 * A frame that is refused cannot ask again, so it waits a moment to hear if that still holds.
 * @param {Request} request
 * @param {string} path
 * @param {Promise<unknown>} [asked] the host, for a page
 */
async function respond(request, path, asked) {
  const copy = await kept(path);
  if (!copy) return fetch(request);
  const policy = copy.headers.get("content-security-policy") ?? "";
  const limitsFrames = copy.headers.has("x-frame-options") || policy.includes("frame-ancestors");
  if (request.destination !== "iframe" || !limitsFrames) return copy;
  await Promise.race([asked, new Promise((resume) => setTimeout(resume, TIMEOUT))]);
  return (await kept(path)) ?? copy;
}

/** @param {string} id of the page that was just answered from the cache */
async function leave(id) {
  const find = async () => /** @type {WindowClient | undefined} */ (await worker.clients.get(id));
  // This waits for the page to open. One that opened after the worker left could not be sent on.
  let page = await find();
  await Promise.all([worker.registration.unregister(), caches.delete(CACHE)]);
  // A browser may refuse to send a page on while that page is still arriving.
  for (let tries = 20; page && tries; tries--) {
    await page.navigate(page.url.replace(/#.*/, "")).catch(() => {});
    await new Promise((resume) => setTimeout(resume, 250));
    page = await find();
  }
  await caches.delete(CACHE); // a page that stayed so long may have filled it again
}

worker.addEventListener("install", (event) => {
  event.waitUntil(fill().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

// Each page asks, since the browser or the host's own worker may have emptied the cache.
worker.addEventListener("message", (event) => {
  const [port] = event.ports;
  const answer = async () => {
    await fill();
    await dropOldFiles(event.data.app);
    port.postMessage(APP);
  };
  if (event.data?.app) event.waitUntil(answer().catch(() => port.postMessage(null)));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE)) return;
  let path = request.url.slice(SCOPE.length).replace(/[?#].*/, "") || "index.html";
  if (`${path}.html` in SITE.pages) path += ".html"; // some hosts drop the ending
  if (!HASHED.test(path) && !PATHS.includes(path)) return;

  const asked = path in SITE.pages ? askHost(request.url, path).catch(() => false) : undefined;
  event.respondWith(respond(request, path, asked));
  if (asked)
    event.waitUntil(asked.then((isGone) => (isGone ? leave(event.resultingClientId) : undefined)));
  // With no hash to check it by, the copy may have been taken during an upload.
  if (SITE.unchecked.includes(path)) event.waitUntil(download(path, "default").catch(() => {}));
});
