// The page's end of download-worker.js. If no worker comes, the page loads the packs itself.

/** @typedef {import("./load-packs.js").Loaders} Loaders */
/** @typedef {ReturnType<typeof startDownloads>} Downloads */

/**
 * @param {URL} url
 * @param {(share: number) => void} onProgress
 */
export function startDownloads(url, onProgress) {
  /** @type {Worker | undefined} */
  let worker;
  const failed = new Promise((resolve) => {
    worker = new Worker(url, { type: "module" });
    worker.onerror = resolve;
    worker.onmessage = ({ data }) => onProgress(data);
  }).catch(() => {}); // forbidden outright
  /** @type {Promise<Loaders> | undefined} */
  let onThePage;

  /**
   * @template {keyof Loaders} Name
   * @param {Name} name
   * @returns {Promise<Awaited<ReturnType<Loaders[Name]>>>}
   */
  function load(name) {
    onThePage ??= failed
      .then(() => import(url.href))
      .then(({ loadPacks }) => loadPacks(onProgress));
    return new Promise((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => (data.error ? reject(data.error) : resolve(data.value));
      port1.onmessageerror = () => worker?.dispatchEvent(new Event("error"));
      worker?.postMessage(name, [port2]);
      onThePage?.then((loaders) => /** @type {any} */ (loaders[name]())).then(resolve, reject);
    });
  }

  return {
    load,
    /** It would otherwise wait to be asked for something. */
    begin: () => worker?.postMessage(null),
    stop: () => worker?.terminate(),
  };
}
