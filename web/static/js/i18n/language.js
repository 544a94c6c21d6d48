// Chooses the page's language, and translates what the templates wrote. Python says the rest.
import { parsed, root } from "../page/dom.js";
import { stored } from "../page/storage.js";
import { firstOf, setTranslations, translate } from "./translate.js";

const TIMEOUT = 4000; // milliseconds for which the page is hidden while its words are fetched
const LABELS = "aria-label title placeholder alt".split(" ");

/** What was chosen in Settings on this page, which outranks the link. @type {string | null} */
let preferred = null;
/** @type {[node: Node, english: string][] | undefined} */
let originals;
let current = { tag: "en", locale: "en" };
let loaded = ""; // the file of words that was last asked for
let latest = 0;

/** `locale` is the browser's own regional form of the language, for dates and numbers. */
export const language = () => current;

/** @param {string} part */
const languageInLink = (part) =>
  location.hash.match(new RegExp(`(?:[#&;?]|%2[036]|%3b|%0a)${part}(?:=|%3d)([\\w-]+)`, "i"))?.[1];

function wanted() {
  // `page` is the language around an element, since a page of another site cannot be read.
  const [lang, page] = ["lang", "page"].map(languageInLink);
  // Format 1 has a record of its own for the language, until Python has migrated it.
  const setting =
    stored("localStorage", "language")?.tag ?? stored("localStorage", "settings")?.language;
  const chosen = preferred === null ? [lang, setting] : [preferred];
  const host = page ?? frameElement?.closest("[lang]")?.getAttribute("lang");
  const all = [...chosen, root.hasAttribute("data-embed") && host, ...navigator.languages];
  return all.filter((tag) => typeof tag === "string" && tag);
}

/**
 * Some systems hand the browser a tag that `Intl` refuses, such as en-US@posix or de_AT.UTF-8.
 * @param {string} tag
 */
function regionalForm(tag) {
  const own = navigator.languages.find((own) => firstOf([own], [tag])) ?? tag;
  try {
    return Intl.getCanonicalLocales(own.replace(/[.@].*/, "").replace(/_/g, "-"))[0];
  } catch {
    return tag;
  }
}

/**
 * @param {URL} url
 * @returns {Promise<Record<string, string> | undefined>}
 */
function fetchWords(url) {
  // A script arrives even in a sandbox or from the disk, where `fetch` is refused.
  const script = Object.assign(document.createElement("script"), { src: url.href });
  script.dataset.cfasync = "false";
  return new Promise((resolve) => {
    script.onload = script.onerror = () => resolve(Reflect.get(script, "words"));
    setTimeout(resolve, TIMEOUT);
    document.head.append(script);
  });
}

/** @param {Element} part of the page */
function findOriginals(part) {
  /** @type {(Node | null)[]} */
  const nodes = LABELS.flatMap((name) =>
    Array.from(part.querySelectorAll(`[${name}]`), (each) => each.getAttributeNode(name)),
  );
  const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) nodes.push(node);
  return nodes.flatMap((node) =>
    node?.nodeValue?.trim() && !node.parentElement?.closest("script, [translate=no]")
      ? [/** @type {[Node, string]} */ ([node, node.nodeValue])]
      : [],
  );
}

/**
 * Never fails: if the words do not come, the page is in English.
 * @param {(path: string) => URL} beside
 * @param {string} [choice] a tag, or "" to follow the host page and the browser
 */
export async function followLanguage(beside, choice) {
  preferred = choice ?? preferred;
  const tags = wanted();
  const turn = ++latest;
  let tag = firstOf(tags, LANGUAGES) ?? "en";
  const file = tag === "en" ? "" : `${tag}${root.hasAttribute("data-poster") ? "-poster" : ""}.js`;
  if (originals && file === loaded) return;
  if (!originals) root.lang = tag;
  root.toggleAttribute("data-untranslated", !originals && tag !== "en");
  const words = file ? await fetchWords(beside(WORDS + file)) : {};
  await parsed;
  if (turn !== latest) return;
  if (!words) tag = "en";
  setTranslations(words ?? {});
  originals ??= findOriginals(document.body);
  if (file || loaded) translateAll(originals);
  loaded = file;
  current = { tag, locale: regionalForm(tag) };
  root.lang = tag;
  root.removeAttribute("data-untranslated");
}

/**
 * Adds a template's HTML to the page, in the page's language.
 * @param {Element} parent
 * @param {string} html
 */
export function addTranslated(parent, html) {
  parent.innerHTML = html;
  const added = findOriginals(parent);
  originals?.push(...added);
  if (loaded) translateAll(added);
}

/** @param {[node: Node, english: string][]} texts */
function translateAll(texts) {
  for (const [node, english] of texts) {
    const said = english.replace(english.trim(), (text) => translate(text.replace(/\s+/g, " ")));
    if (node.nodeValue !== said) node.nodeValue = said;
  }
}
