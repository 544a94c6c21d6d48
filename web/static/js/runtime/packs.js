// The big files. They come packed, and are kept unpacked too, since unpacking takes a while.
import { XzReadableStream } from "xz-decompress";
import { UNPACKED } from "../offline/cache.js";
import { sha256 } from "../offline/digest.js";
import { refusalIn } from "../page/host.js";

/** @typedef {{path: string, size: number, sha256: string}} Pack `sha256` is of the content */

const TIMEOUT = 15_000; // milliseconds without a byte
const HEAD_START = 250_000; // bytes before its end at which a download lets the next begin

export class Packs {
  /** @type {Map<string, BlobPart[]>} by address: what the offline copy does not have yet */
  #fresh = new Map();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #cache;
  #onBytes;

  /**
   * @param {Cache | null} cache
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
  async content(pack) {
    const url = new URL(pack.path, import.meta.url).href;
    const turn = this.#queue;
    let startNext = () => {};
    this.#queue = new Promise((resolve) => {
      startNext = () => resolve(turn);
    });
    try {
      const kept = await this.#kept(url, pack);
      if (kept) return kept;
      await turn;
      // The second try passes every cache by, in case one of them is at fault.
      const again = () => this.#download(url, pack, "reload", startNext);
      return await this.#download(url, pack, "default", startNext).catch(again);
    } finally {
      startNext();
    }
  }

  /** Hands over what was downloaded: the browser's own cache may not keep files this big. */
  async keep() {
    for (const [url, body] of this.#fresh) {
      this.#fresh.delete(url);
      await this.#cache?.put(url, new Response(new Blob(body)));
    }
  }

  /**
   * @param {string} url
   * @param {Pack} pack
   */
  async #kept(url, pack) {
    try {
      const response = await this.#cache?.match(url + UNPACKED);
      const content =
        response && (await checked(await (await response.blob()).arrayBuffer(), pack));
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
   * @param {() => void} nearlyDone
   */
  async #download(url, pack, cache, nearlyDone) {
    const stall = new AbortController();
    let watchdog = setTimeout(() => stall.abort(), TIMEOUT);
    /** @type {Uint8Array<ArrayBuffer>[]} */
    const chunks = [];
    let left = pack.size;
    /** @type {TransformerTransformCallback<Uint8Array<ArrayBuffer>, Uint8Array>} */
    const transform = (chunk, onward) => {
      clearTimeout(watchdog);
      left -= chunk.length;
      if (left > 0) watchdog = setTimeout(() => stall.abort(), TIMEOUT);
      if (left < HEAD_START) nearlyDone();
      this.#onBytes(chunk.length);
      chunks.push(chunk);
      onward.enqueue(chunk);
    };
    // It reads on while the decoder, which takes one pack at a time, is busy.
    const counter = new TransformStream({ transform }, {}, { highWaterMark: Infinity });
    /** @type {Response | undefined} */
    let response;
    try {
      // Not with `integrity`, which holds back every byte until the last is here.
      response = await fetch(url, { cache, signal: stall.signal });
      if (!response.ok || !response.body) throw new Error(`${url} answered ${response.status}`);
      const unpacked = new Response(new XzReadableStream(response.body.pipeThrough(counter)));
      const content = await checked(await unpacked.arrayBuffer(), pack);
      this.#fresh.set(url, chunks).set(url + UNPACKED, [content]);
      return content;
    } catch (error) {
      // Without `response`, only a redirect can be the host's doing.
      response ??= await fetch(url, { method: "HEAD", redirect: "manual", signal: stall.signal });
      throw refusalIn(url, response, new TextDecoder().decode(chunks[0])) ?? error;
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
async function checked(content, pack) {
  if (crypto.subtle && (await sha256(content)) !== pack.sha256) {
    throw new Error(`${pack.path} is damaged, or of another build`);
  }
  return new Uint8Array(content);
}
