// A worker that loads the packs, which leaves the page free. download-client.js is the other end.
import { loadPacks } from "../runtime/load-packs.js";

export { loadPacks }; // for a page that can have no worker

/** @type {Promise<import("../runtime/load-packs.js").Loaders> | undefined} */
let loaders;

/** @param {MessageEvent<keyof import("../runtime/load-packs.js").Loaders | null>} event */
async function answer({ data: wanted, ports: [reply] }) {
  loaders ??= loadPacks((share) => postMessage(share));
  if (!wanted) return;
  try {
    const value = await (await loaders)[wanted]();
    const copy = value instanceof Uint8Array && value.slice(); // here, so that the page need not
    reply.postMessage({ value: copy || value }, copy ? [copy.buffer] : []);
  } catch (error) {
    const { name, message, values } = /** @type {import("../page/failure.js").Failure} */ (error);
    reply.postMessage({ error: { name, message, values } });
  }
}

if (!globalThis.document) self.onmessage = answer;
