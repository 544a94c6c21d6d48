// <american-toad deal="11982" rules="classic">: the game in a frame that fits its column.
import { isTooOld } from "./browser.js";
import { FRAME_TITLE, OLD_BROWSER } from "./sentences.js";

const page = new URL("embed.html", /** @type {HTMLScriptElement} */ (document.currentScript).src);
const EVENTS = ["toad-ready", "toad-won", "toad-lost"];

// A constructed sheet needs no 'unsafe-inline', and its !important outranks the host's.
const STYLE = `
  :host {
    display: block !important; box-sizing: border-box !important; width: 100% !important;
    height: auto !important; max-height: none !important; padding: 0 !important;
    container-type: inline-size !important;
  }
  :host([hidden]) { display: none !important; }
  iframe {
    all: initial; display: block; width: 100%; border-radius: 10px; background: #1f6b47;
    height: clamp(320px, 165cqw, 88svh);
  }
  @container (min-width: 560px) { iframe { height: clamp(320px, 78cqw, 88svh); } }
`;

class AmericanToad extends HTMLElement {
  static observedAttributes = ["deal", "rules"];
  #frame = document.createElement("iframe");
  #shadow = this.attachShadow({ mode: "open" });

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    this.#shadow.adoptedStyleSheets = [sheet];
    Object.assign(this.#frame, { title: FRAME_TITLE, loading: "lazy" });
    this.#frame.allow = "fullscreen; clipboard-write";
  }

  connectedCallback() {
    // The name tells this embed's saved game from those of the others.
    const place = [...document.querySelectorAll("american-toad")].indexOf(this);
    this.#frame.name = `american-toad ${location.host}${location.pathname} ${this.id || place}`;
    this.#load();
    addEventListener("message", this.#relay);
  }

  disconnectedCallback() {
    removeEventListener("message", this.#relay);
  }

  /**
   * @param {string} _name
   * @param {string | null} before
   * @param {string | null} now
   */
  attributeChangedCallback(_name, before, now) {
    if (this.#frame.isConnected && before !== now) this.#load();
  }

  #load() {
    const fields = AmericanToad.observedAttributes.flatMap((name) => {
      const value = this.getAttribute(name)?.trim();
      return value ? `${name}=${encodeURIComponent(value)}` : [];
    });
    this.#frame.remove(); // navigating it in place would add to the reader's history
    this.#frame.src = fields.length ? `${page}#${fields.join("&")}` : page.href;
    this.#shadow.append(this.#frame);
  }

  /** @param {MessageEvent} event */
  #relay = ({ source, origin, data }) => {
    const ours = source === this.#frame.contentWindow && origin === page.origin;
    if (ours && EVENTS.includes(data?.type)) {
      const options = { detail: data.detail, bubbles: true, composed: true };
      this.dispatchEvent(new CustomEvent(data.type, options));
    }
  };
}

class Apology extends HTMLElement {
  constructor() {
    super();
    const paragraph = document.createElement("p");
    paragraph.textContent = `${FRAME_TITLE}: ${OLD_BROWSER}`;
    this.attachShadow({ mode: "open" }).append(paragraph);
  }
}

if (!customElements.get("american-toad")) {
  customElements.define("american-toad", isTooOld() ? Apology : AmericanToad);
}
