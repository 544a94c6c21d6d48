// Fetches the runtime behind a progress bar, then hands the page to PyScript.
import build from "./build.js";
import { download } from "./download.js";
import { keepForOffline } from "./offline.js";
import { withholdDatabases } from "./no-database.js";
import { importPyodide } from "./python.js";

export async function boot() {
  const bar = document.getElementById("progress");
  const downloads = download((share) => (bar.value = 0.9 * share));
  toad.parts = downloads.parts;
  toad.workerUrl = new URL("worker.js", import.meta.url).href;
  // Python cannot hold a window of another site: making a proxy of it throws.
  toad.tellHost = (message) => parent.postMessage(message, "*");
  toad.frameName = () => name || `${document.referrer} ${[].indexOf.call(parent, window)}`;

  withholdDatabases();
  // Python must not start before the faces are there: it would deal blank cards.
  toad.faces = stylesheet("deck.css");
  const done = new Promise((resolve) => addEventListener("py:done", resolve));
  await Promise.all([startPyScript(), importPyodide(), downloads.parts, toad.faces]);
  document.getElementById("boot-text").textContent = "Shuffling…";

  await done;
  if (document.documentElement.dataset.state === "loading") {
    return toad.fail("The game could not start. Try again, or update your browser.");
  }
  keepForOffline(await downloads.files).catch((error) => console.info("Not offline:", error));
}

async function startPyScript() {
  const { hooks } = await import(`${build.runtime}core.js`);
  // This hook, for workers that we do not use, is all that would need 'unsafe-eval'.
  hooks.worker.onBeforeRunAsync.clear();
}

function stylesheet(name) {
  const link = document.createElement("link");
  return new Promise((onload, onerror) => {
    const href = new URL(name, import.meta.url);
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}
