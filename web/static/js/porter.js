// A worker that gathers the supplies, which leaves the page free. hire.js is the other end.
import { gather } from "./supplies.js";

export { gather }; // for a page that can have no worker

/** @type {Promise<import("./supplies.js").Supplies> | undefined} */
let supplies;

/** @param {MessageEvent<keyof import("./supplies.js").Supplies | null>} event */
async function answer({ data: wanted, ports: [reply] }) {
  supplies ??= gather((share) => postMessage(share));
  if (!wanted) return;
  try {
    const value = await (await supplies)[wanted]();
    const copy = value instanceof Uint8Array && value.slice(); // here, so that the page need not
    reply.postMessage({ value: copy || value }, copy ? [copy.buffer] : []);
  } catch (error) {
    const { name, message, values } = /** @type {import("./failure.js").Failure} */ (error);
    reply.postMessage({ error: { name, message, values } });
  }
}

if (!globalThis.document) self.onmessage = answer;
