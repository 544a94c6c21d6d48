// Offline play. The build writes BUILD above this line: {id, app, files: {path: sha256}}.
//
// Files in sealed folders never change, and the others are filed under their build's id. So one
// cache holds several builds side by side, and a worker takes over only once its own is whole.
const SCOPE = self.registration.scope;
const CACHE = `american-toad ${SCOPE}`;
const SEALED = /^(app|library|runtime)-[0-9a-f]{10}\//;

const keyOf = (path) => SCOPE + path + (SEALED.test(path) ? "" : `?build=${BUILD.id}`);

async function isGenuine(path, bytes) {
  // Some hosts add their own lines to HTML, so a page need only name this build's folder.
  if (path.endsWith(".html")) return new TextDecoder().decode(bytes).includes(BUILD.app);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex === BUILD.files[path];
}

async function keep(cache, path) {
  if (await cache.match(keyOf(path))) return;
  // The browser's own cache holds what the page has just loaded, but it may be stale.
  for (const mode of SEALED.test(path) ? ["force-cache", "reload"] : ["reload"]) {
    const response = await fetch(SCOPE + path, { cache: mode });
    const bytes = await response.arrayBuffer();
    if (response.ok && (await isGenuine(path, bytes))) {
      // A copy forgets any redirect, which a navigation would refuse.
      const headers = new Headers(response.headers);
      for (const name of ["content-encoding", "content-length", "vary"]) headers.delete(name);
      return cache.put(keyOf(path), new Response(bytes, { headers }));
    }
  }
  throw new Error(`${path} does not belong to this build`);
}

async function fill() {
  const cache = await caches.open(CACHE);
  await Promise.all(Object.keys(BUILD.files).map((path) => keep(cache, path)));
}

// Another open page may be of an older build and still need its files.
async function sweep(app) {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  const alone = pages.filter((page) => page.url.startsWith(SCOPE)).length === 1;
  const { installing, waiting } = self.registration;
  if (!alone || installing || waiting || app !== `${SCOPE}${BUILD.app}/`) return;
  const cache = await caches.open(CACHE);
  const wanted = new Set(Object.keys(BUILD.files).map(keyOf));
  for (const request of await cache.keys()) {
    if (!wanted.has(request.url)) await cache.delete(request);
  }
}

self.addEventListener("install", (event) => event.waitUntil(fill().then(() => self.skipWaiting())));

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// Each page asks, since the browser or the host's own worker may have emptied the cache.
self.addEventListener("message", (event) => {
  const answer = async () => {
    await fill();
    await sweep(event.data.app);
    event.ports[0].postMessage("ready");
  };
  if (event.data?.app) event.waitUntil(answer());
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE)) return;
  let path = request.url.slice(SCOPE.length).replace(/[?#].*/, "") || "index.html";
  if (`${path}.html` in BUILD.files) path += ".html"; // some hosts drop the ending
  if (!Object.hasOwn(BUILD.files, path) && !SEALED.test(path)) return;
  const cached = caches.match(keyOf(path), { cacheName: CACHE }).catch(() => undefined);
  event.respondWith(cached.then((response) => response ?? fetch(request)));
});
