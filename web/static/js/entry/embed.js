// <american-toad deal="11982" rules="classic">: the game in a frame that fits its column.

import { FRAME_TITLE, NO_SOURCE, NOT_FOUND, OLD_BROWSER } from "../i18n/embed-sentences.js";
import { firstOf, setTranslations, translate } from "../i18n/translate.js";
import { isTooOld } from "../page/browser.js";

// Empty where a cache plugin has put this script into the page itself.
const script = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src;
const GAME = ["deal", "puzzle", "rules", "moves"];
const LOOK = ["lang", "theme", "felt"];
const EVENTS = ["toad-ready", "toad-won", "toad-lost"];
const TIMEOUT = 1000; // milliseconds for a frame that has loaded to answer

// A constructed sheet needs no 'unsafe-inline', and its !important outranks the host's.
const STYLE = `
  :host {
    display: block !important; box-sizing: border-box !important; width: 100% !important;
    height: auto !important; max-height: none !important; padding: 0 !important;
  }
  div { container-type: inline-size; }
  /* A container has no width of its own, so this gives one to a parent that shrinks to fit. */
  div + div { container-type: normal; display: grid; grid-template-columns: minmax(300px, 760px); }
  :host([hidden]), [hidden] { display: none !important; }
  iframe {
    all: initial; display: block; width: 100%; border-radius: 10px; background: #8883;
    height: clamp(320px, 185cqw, 88svh);
  }
  @container (min-width: 560px) { iframe { height: clamp(320px, 78cqw, 88svh); } }
  p { margin: 0; padding: 1em; border: 1px solid; border-radius: 10px; overflow-wrap: anywhere; }
`;

class AmericanToad extends HTMLElement {
  static observedAttributes = [...GAME, ...LOOK, "src"];
  #frame = document.createElement("iframe");
  #box = document.createElement("div");
  #complaint = document.createElement("p");
  #link = document.createElement("slot"); // the plain one inside the element
  #answered = false;

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    const shadow = this.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(this.#box, document.createElement("div"));
    this.#frame.loading = "lazy";
    this.#frame.allow = "fullscreen; clipboard-write; web-share";
    this.#frame.onload = () => this.#sayHello();
  }

  connectedCallback() {
    const place = [...document.querySelectorAll("american-toad")].indexOf(this);
    this.#frame.name = `american-toad ${location.host}${location.pathname} ${this.id || place}`;
    this.#load();
    addEventListener("message", this.#hear);
  }

  disconnectedCallback() {
    removeEventListener("message", this.#hear);
  }

  /**
   * @param {string} _name
   * @param {string | null} before
   * @param {string | null} now
   */
  attributeChangedCallback(_name, before, now) {
    if (this.#link.isConnected && before !== now) this.#load();
  }

  #load() {
    const folder = folderAt(this.getAttribute("src")?.trim() || script);
    // Navigating the frame in place would add to the reader's history.
    this.#box.replaceChildren(this.#link);
    this.#show(folder ? null : said(this, NO_SOURCE));
    if (!folder) return;
    const around = this.parentElement && languageAt(this.parentElement);
    const parts = [
      fragmentOf(this, [...GAME, ...LOOK]),
      around && `page=${encodeURIComponent(around)}`,
    ];
    this.#frame.src = `${folder}embed.html#${parts.filter(Boolean).join("&")}`;
    this.#frame.title = said(this, FRAME_TITLE);
    this.#box.prepend(this.#frame);
  }

  /** @param {string | null} complaint in place of the game */
  #show(complaint) {
    this.#complaint.textContent = complaint;
    if (complaint) this.#link.before(this.#complaint);
    else this.#complaint.remove();
    this.#link.hidden = !complaint;
    this.#frame.hidden = Boolean(complaint);
  }

  /** The same on every page of the site. Empty if only its page tells this game from others. */
  #nameOnSite() {
    const isTwin = (/** @type {Element} */ other) =>
      other.id === this.id && fragmentOf(other, GAME) === fragmentOf(this, GAME);
    const place = [...document.querySelectorAll("american-toad")].filter(isTwin).indexOf(this);
    const named = this.id || fragmentOf(this, ["deal"]);
    return named && `american-toad ${location.host} ${this.id} ${Math.max(place, 0)}`;
  }

  /** Another site's frame hides its failures, so silence and a missing icon have to tell. */
  #sayHello() {
    const address = this.#frame.src;
    const isSilent = () => !this.#answered && this.#frame.src === address;
    this.#answered = false;
    this.#frame.contentWindow?.postMessage({ type: "toad-hello", name: this.#nameOnSite() }, "*");
    setTimeout(() => {
      if (!isSilent()) return;
      const folder = new URL(".", address).href;
      this.#link.hidden = false; // the game's host may forbid frames
      const icon = Object.assign(new Image(), { src: `${folder}icon-64.png` });
      icon.onerror = () => isSilent() && this.#show(said(this, NOT_FOUND, { folder }));
    }, TIMEOUT);
  }

  /** @param {MessageEvent} event */
  #hear = ({ source, origin, data }) => {
    if (!source || source !== this.#frame.contentWindow) return;
    if (data?.type === "toad-here") {
      this.#answered = true;
      this.#show(null);
    } else if (EVENTS.includes(data?.type) && origin === new URL(this.#frame.src).origin) {
      const options = { detail: data.detail, bubbles: true, composed: true };
      this.dispatchEvent(new CustomEvent(data.type, options));
    }
  };
}

class TooOld extends HTMLElement {
  constructor() {
    super();
    const paragraph = document.createElement("p");
    paragraph.textContent = `${said(this, FRAME_TITLE)}: ${said(this, OLD_BROWSER)}`;
    this.attachShadow({ mode: "open" }).append(paragraph);
  }
}

/** @param {Element} element */
const languageAt = (element) => element.closest("[lang]")?.getAttribute("lang") ?? "";

/** @type {(element: Element, ...sentence: Parameters<typeof translate>) => string} */
function said(element, ...sentence) {
  const tag = firstOf([languageAt(element), ...navigator.languages], Object.keys(ELEMENT_WORDS));
  setTranslations(ELEMENT_WORDS[tag ?? "en"]);
  return translate(...sentence);
}

/**
 * @param {string | undefined} address of the folder, with or without its slash, or of a file in it
 * @returns {string | null} null if no site could be there
 */
function folderAt(address) {
  const link = Object.assign(document.createElement("a"), { href: address });
  if (!address || !/^(https?|file):$/.test(link.protocol)) return null;
  const path = link.pathname.replace(/[^/]*\.(html|js)$/, "").replace(/\/?$/, "/");
  return `${link.protocol}//${link.host}${path}`;
}

/**
 * @param {Element} element
 * @param {string[]} names of its attributes
 */
function fragmentOf(element, names) {
  const parts = names.flatMap((name) => {
    const value = element.getAttribute(name)?.trim();
    return value ? `${name}=${encodeURIComponent(value)}` : [];
  });
  return parts.join("&");
}

if (!customElements.get("american-toad")) {
  customElements.define("american-toad", isTooOld() ? TooOld : AmericanToad);
}
