// The page's end of porter.js. If no worker comes, the page carries the supplies itself.

/** @typedef {import("./supplies.js").Supplies} Supplies */
/** @typedef {ReturnType<typeof hirePorter>} Porter */

/**
 * @param {URL} url
 * @param {(share: number) => void} onProgress
 */
export function hirePorter(url, onProgress) {
  /** @type {Worker | undefined} */
  let worker;
  const failed = new Promise((resolve) => {
    worker = new Worker(url, { type: "module" });
    worker.onerror = resolve;
    worker.onmessage = ({ data }) => onProgress(data);
  }).catch(() => {}); // forbidden outright
  /** @type {Promise<Supplies> | undefined} */
  let onThePage;

  /**
   * @template {keyof Supplies} Name
   * @param {Name} name
   * @returns {Promise<Awaited<ReturnType<Supplies[Name]>>>}
   */
  function bring(name) {
    onThePage ??= failed.then(() => import(url.href)).then(({ gather }) => gather(onProgress));
    return new Promise((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => (data.error ? reject(data.error) : resolve(data.value));
      port1.onmessageerror = () => worker?.dispatchEvent(new Event("error"));
      worker?.postMessage(name, [port2]);
      onThePage?.then((supplies) => /** @type {any} */ (supplies[name]())).then(resolve, reject);
    });
  }

  return {
    bring,
    /** It would otherwise wait to be asked for something. */
    begin: () => worker?.postMessage(null),
    dismiss: () => worker?.terminate(),
  };
}
