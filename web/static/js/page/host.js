// Tells a host that will not send a file from a connection that has failed.

import { PAGE_IN_ITS_PLACE, REFUSED } from "../i18n/sentences.js";
import { Failure } from "./failure.js";

const TIMEOUT = 5000; // milliseconds

/**
 * Null unless the answer is an error or a web page. None of our files begins as HTML does.
 * @param {string} url
 * @param {Response} response
 * @param {string} start of its body
 */
export function refusalIn(url, { ok, status, type }, start) {
  const values = { file: new URL(url).pathname, status: String(status) };
  if (!ok && type !== "opaqueredirect") return new Failure(REFUSED, { values });
  return !ok || /^\s*</.test(start) ? new Failure(PAGE_IN_ITS_PLACE, { values }) : null;
}

/**
 * A script or a sheet that fails does not say why, so this asks for each again.
 * @param {URL[]} urls
 */
export async function findRefusal(urls) {
  const signal = AbortSignal.timeout(TIMEOUT);
  /** @param {URL} url */
  async function refusalOf(url) {
    // A redirect to another site, such as a login, fails just as a lost connection does.
    const response = await fetch(url, { cache: "reload", signal }).catch(() =>
      fetch(url, { redirect: "manual", signal }),
    );
    return refusalIn(url.href, response, await response.text());
  }
  const refusals = await Promise.all(urls.map((url) => refusalOf(url).catch(() => null)));
  return refusals.find(Boolean);
}
