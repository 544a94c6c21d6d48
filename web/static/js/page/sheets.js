// A style sheet has arrived whole if its last rule has: the build ends each with `--has-<name>`.
import { root } from "./dom.js";

/** @param {string} name */
const hasSheet = (name) => getComputedStyle(root).getPropertyValue(`--has-${name}`) !== "";

/**
 * @param {string} name
 * @param {URL} url
 */
export async function loadSheet(name, url) {
  if (hasSheet(name)) return;
  // The page's own link may have failed already, and would never say so again.
  const earlier = linkTo(name);
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: url });
  await new Promise((resolve) => {
    link.onload = link.onerror = resolve;
    document.head.append(link);
  });
  earlier?.remove();
  if (!hasSheet(name)) throw new Error(`${url} did not arrive whole`);
}

/**
 * Nothing is painted while a sheet that the page names is on its way, and it may never come.
 * @param {string} name
 */
export function stopWaitingFor(name) {
  if (!hasSheet(name)) linkTo(name)?.remove();
}

/** @param {string} name */
const linkTo = (name) => document.querySelector(`link[href$="/${name}.css"][data-early]`);
