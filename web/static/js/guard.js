// The one classic script: it runs where modules cannot, so that the page is never blank.
(() => {
  const root = document.documentElement;
  const bootUrl = new URL("boot.js", document.currentScript.src).href;
  const night = matchMedia("(prefers-color-scheme: dark)");
  const byId = (id) => document.getElementById(id);
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  let look = {};

  const toad = (window.toad = {
    parsed,
    // Two copies of the site on one origin keep their data apart.
    keyPrefix: `american-toad:${location.pathname.replace(/[^/]*$/, "")}:`,

    // Python calls this too. It is here so that the first paint has the player's colors.
    dress(settings) {
      look = JSON.parse(settings) || {};
      for (const name of ["felt", "back", "speed"]) root.dataset[name] = look[name] || "";
      for (const name of ["four_colors", "left_handed", "hide_clock", "live_verdict"]) {
        root.toggleAttribute(`data-${name.replace("_", "-")}`, look[name] === true);
      }
      followTheme();
    },

    async fail(advice) {
      await parsed;
      if (root.dataset.state === "error") return;
      // A sandbox gives the frame no origin, and then its own files are foreign to it.
      const sandboxed = origin === "null" && location.protocol !== "file:";
      const elsewhere = `This page does not let the game run inside it. Open ${byId("away").href}`;
      byId("boot-text").textContent = sandboxed ? elsewhere : advice;
      byId("retry").hidden = sandboxed || location.protocol === "file:";
      root.dataset.state = "error";
    },
  });

  function followTheme() {
    const dark = look.theme === "dark" || (look.theme !== "light" && night.matches);
    root.toggleAttribute("data-dark", dark);
  }

  function start() {
    if (location.protocol === "file:") {
      toad.fail(
        "Browsers do not run this game from a file. Run “american-toad serve”, or " +
          "“python -m http.server” in this folder, or upload the folder to a web host.",
      );
    } else if (typeof WebAssembly !== "object") {
      toad.fail(
        "This game needs WebAssembly. Switch it on (a lockdown mode may turn it off), " +
          "or use a current Chrome, Firefox or Safari.",
      );
    } else {
      import(bootUrl)
        .then(({ boot }) => boot())
        .catch((error) => {
          console.error(error);
          toad.fail(
            error instanceof WebAssembly.CompileError
              ? "WebAssembly could not start. Update your browser, or ask the site's owner to " +
                  "allow 'wasm-unsafe-eval'."
              : "The game could not be downloaded. Check your connection and try again.",
          );
        });
    }
  }

  try {
    toad.dress(localStorage.getItem(`${toad.keyPrefix}settings`));
  } catch {
    toad.dress("{}"); // denied or damaged: Python reports which
  }
  night.addEventListener("change", followTheme);

  parsed.then(() => {
    const aimLink = () => (byId("away").href = `index.html${location.hash}`);
    aimLink();
    addEventListener("hashchange", aimLink);
    byId("retry").onclick = () => location.reload();
    if (!root.hasAttribute("data-poster")) return start();
    byId("play").hidden = false;
    byId("play").onclick = () => {
      root.removeAttribute("data-poster");
      start();
    };
  });
})();
