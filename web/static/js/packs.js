// The big files. They come packed, and are kept unpacked too, since unpacking takes a while.
import { XzReadableStream } from "xz-decompress";
import { UNPACKED } from "./cache.js";
import { Failure } from "./failure.js";
import { NOT_ON_HOST } from "./sentences.js";

/** @typedef {{path: string, size: number, sha256: string}} Pack `sha256` is of the content */

const PATIENCE = 15_000; // milliseconds without a byte

export class Packs {
  /** @type {Map<string, Blob>} by address: what the offline copy does not have yet */
  #fresh = new Map();
  /** @type {Promise<unknown>} */
  #line = Promise.resolve();
  #cache;
  #onBytes;

  /**
   * @param {Promise<Cache | null>} cache
   * @param {(count: number) => void} onBytes
   */
  constructor(cache, onBytes) {
    this.#cache = cache;
    this.#onBytes = onBytes;
  }

  /**
   * Downloads go one by one, so that each is unpacked and put to use while the next arrives.
   * @param {Pack} pack
   */
  content(pack) {
    const url = new URL(pack.path, import.meta.url).href;
    const kept = this.#kept(url, pack);
    const download = () =>
      // The second try passes every cache by, in case one of them is at fault.
      this.#download(url, pack, "default").catch(() => this.#download(url, pack, "reload"));
    const content = this.#line.then(async () => (await kept) ?? download());
    this.#line = content.catch(() => {});
    return content;
  }

  /** Hands over what was downloaded: the browser's own cache may not keep files this big. */
  async keep() {
    const cache = await this.#cache;
    for (const [url, body] of this.#fresh) {
      this.#fresh.delete(url);
      await cache?.put(url, new Response(body));
    }
  }

  /**
   * @param {string} url
   * @param {Pack} pack
   */
  async #kept(url, pack) {
    try {
      const response = await (await this.#cache)?.match(url + UNPACKED);
      const content = response && (await checked(await response.arrayBuffer(), pack));
      if (content) this.#onBytes(pack.size);
      return content;
    } catch (error) {
      console.info("Unpacking again:", error);
      return null;
    }
  }

  /**
   * @param {string} url
   * @param {Pack} pack
   * @param {RequestCache} cache
   */
  async #download(url, pack, cache) {
    const stall = new AbortController();
    let watchdog = setTimeout(() => stall.abort(), PATIENCE);
    /** @type {Uint8Array<ArrayBuffer>[]} */
    const chunks = [];
    const counter = new TransformStream({
      transform: (chunk, onward) => {
        clearTimeout(watchdog);
        watchdog = setTimeout(() => stall.abort(), PATIENCE);
        this.#onBytes(chunk.length);
        chunks.push(chunk);
        onward.enqueue(chunk);
      },
    });
    try {
      // Not with `integrity`, which holds back every byte until the last is here.
      const response = await fetch(url, { cache, signal: stall.signal });
      if (response.status === 404) {
        throw new Failure(NOT_ON_HOST, { values: { file: new URL(url).pathname } });
      }
      if (!response.ok || !response.body) throw new Error(`${url} answered ${response.status}`);
      const unpacked = new Response(new XzReadableStream(response.body.pipeThrough(counter)));
      const content = await checked(await unpacked.arrayBuffer(), pack);
      this.#fresh.set(url, new Blob(chunks)).set(url + UNPACKED, new Blob([content]));
      return content;
    } finally {
      clearTimeout(watchdog);
    }
  }
}

/**
 * Plain HTTP has no `crypto.subtle`. It has no cache either, and xz has a checksum of its own.
 * @param {ArrayBuffer} content
 * @param {Pack} pack
 */
async function checked(content, { path, sha256 }) {
  const digest = await crypto.subtle?.digest("SHA-256", content);
  if (digest && btoa(String.fromCharCode(...new Uint8Array(digest))) !== sha256) {
    throw new Error(`${path} is damaged, or of another build`);
  }
  return new Uint8Array(content);
}
