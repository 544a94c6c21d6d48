// What the build writes into the scripts, and the Pyodide that it makes. Paths are from `app-*`.

declare const DECK: string;
/** The HTML of html/dialogs.html. */
declare const DIALOGS: string;
/** As JSON, which is quicker to read than a script. */
declare const GUIDE_BOOK: string;
/** The scripts and sheets that start.js loads, itself or through others. */
declare const START_FILES: string[];
declare const PREVIEWS: string;
declare const OPENINGS: Record<"files" | "from" | "lead" | "round", number> & { piles: string[] };
declare const PUZZLES: {
  inAFile: number;
  daily: Record<"first" | "count" | "from", number>[];
};
declare const WORDS: string;
declare const LANGUAGES: string[];
/** The last number of each, as text. */
declare const LIMITS: { deal: string; puzzle: string; lessons: Record<string, string[]> };
/** The translations of embed-sentences.js, by language. */
declare const ELEMENT_WORDS: Record<string, Record<string, string>>;
declare const RUNTIME: { version: string; pyodide: string; pyscript: string; header: number[] };
declare const PACKS: Record<
  "wasm" | "snapshot" | "library" | "game",
  { path: string; size: number; sha256: string }
>;

/** For the service worker. Its paths are from the site's folder. */
declare const SITE: {
  /** Of each file outside the hashed folders. */
  versions: Record<string, string>;
  app: string;
  snapshot: string;
  /** To start from in place of the snapshot. */
  fallback: string[];
  /** The SHA-256 of each file that must be exact. */
  hashes: Record<string, string>;
  /** The mark that ends each page. */
  pages: Record<string, string>;
  /** Files that a host may touch up, so that nothing can check them. */
  unchecked: string[];
  /** The game does not start without these, and either `snapshot` or `fallback`. */
  needed: string[];
  /** Text that the game's own pages have in every build. */
  signature: string;
};

declare module "#pyodide" {
  export { loadPyodide, version } from "pyodide";
  export const lock: import("pyodide").Lockfile;
  type Create = NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  type PyodideModule = Awaited<ReturnType<Create>>;
  export function createPyodideModule(settings: object): Promise<Emscripten>;

  /** The private parts that we use. docs/start.md says which test guards each. */
  export interface Emscripten extends PyodideModule {
    HEAPU8: Uint8Array;
    _emscripten_stack_get_base(): number;
    _emscripten_stack_get_end(): number;
    _free(address: number): void;
    _malloc(size: number): number;
    _sbrk(increment: number): number;
  }
}

declare module "opentype.js";
