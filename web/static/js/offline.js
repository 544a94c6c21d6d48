// Sets up the service worker, and marks the page once every file is kept.
const scope = new URL("..", import.meta.url).href;
const script = `${scope}toad-sw.js`;

export async function keepForOffline(files) {
  const known = await navigator.serviceWorker.getRegistration(scope);
  const current = known?.scope === scope && (known.active ?? known.waiting ?? known.installing);
  if (current && current.scriptURL !== script) throw new Error("the host has its own worker here");

  // Hand over what is already downloaded: the browser's own cache may not keep files this big.
  const cache = await caches.open(`american-toad ${scope}`);
  for (const [url, bytes] of files) {
    const headers = { "content-type": `application/${url.split(".").pop()}` };
    if (!(await cache.match(url))) await cache.put(url, new Response(bytes, { headers }));
  }

  const registration = current?.state === "activated" ? known : await register();
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    document.documentElement.dataset.offline = "ready";
    if (!current) dispatchEvent(new Event("toad-offline"));
    registration.update().catch(() => {}); // no connection: the next visit looks again
  };
  registration.active.postMessage({ app: new URL(".", import.meta.url).href }, [port2]);
}

async function register() {
  const registration = await navigator.serviceWorker.register(script, { updateViaCache: "none" });
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (worker.state !== "activated") {
    if (worker.state === "redundant") throw new Error("the files could not all be fetched");
    await new Promise((done) => worker.addEventListener("statechange", done, { once: true }));
  }
  return registration;
}
