// Sets up the service worker, marks the page once every file is kept, and looks for updates.
import { dropOtherUploads } from "./uploads.js";

const TIMEOUT = 10_000; // milliseconds that a player may wait for an update

const HOUR = 3_600_000; // milliseconds
const app = new URL(".", import.meta.url).href;
const scope = new URL("..", app).href;
const script = `${scope}toad-sw.js`;

/** @param {() => Promise<void>} keepPacks */
export async function keepForOffline(keepPacks) {
  const known = await registered();
  await dropOtherUploads();
  await keepPacks();
  const registration = known?.active?.state === "activated" ? known : await register();
  try {
    await appKeptBy(registration);
    document.documentElement.dataset.offline = "ready";
  } finally {
    keepUpToDate(registration);
  }
}

/**
 * Looks for an update now, and when a page that was left open comes back into view.
 * @param {ServiceWorkerRegistration} registration
 */
function keepUpToDate(registration) {
  let looked = 0;
  function look() {
    if (Math.abs(Date.now() - looked) < HOUR) return;
    looked = Date.now();
    registration.update().catch(() => {}); // no connection: a later look will do
  }
  look();
  document.addEventListener("visibilitychange", () => document.hidden || look());
}

export async function lookForUpdate() {
  document.documentElement.toggleAttribute("data-updating", true);
  if (await fetchUpdate().catch(() => false)) location.reload();
  else document.documentElement.removeAttribute("data-updating");
}

/** Whether a reload would now load another build. */
async function fetchUpdate() {
  const registration = await registered();
  if (!registration) return false;
  const updated = registration.update().then(() => settled(registration));
  // One may have come before the connection failed or stalled.
  await Promise.race([updated.catch(() => {}), new Promise((done) => setTimeout(done, TIMEOUT))]);
  return (await appKeptBy(registration)) !== app;
}

async function registered() {
  const registration = await navigator.serviceWorker.getRegistration(scope);
  const worker = registration?.scope === scope && newestWorker(registration);
  if (!worker) return null;
  if (worker.scriptURL !== script) throw new Error("the host has its own worker here");
  return registration;
}

async function register() {
  const registration = await navigator.serviceWorker.register(script, { updateViaCache: "none" });
  await settled(registration);
  return registration;
}

/** @param {ServiceWorkerRegistration} registration */
const newestWorker = ({ installing, waiting, active }) => installing ?? waiting ?? active;

/** @param {ServiceWorkerRegistration} registration */
async function settled(registration) {
  const worker = newestWorker(registration);
  while (worker && worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((done) => worker.addEventListener("statechange", done, { once: true }));
  }
}

/**
 * Has the worker make its copy whole.
 * @param {ServiceWorkerRegistration} registration
 * @returns {Promise<string>} the address of that build's app folder
 */
async function appKeptBy({ active }) {
  const { port1, port2 } = new MessageChannel();
  active?.postMessage({ app }, [port2]);
  const answer =
    active &&
    (await new Promise((resolve) => {
      port1.onmessage = ({ data }) => resolve(data);
    }));
  if (!answer) throw new Error("the files could not all be fetched");
  return answer;
}
