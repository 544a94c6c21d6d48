export const root = document.documentElement;

/** @param {string} id of an element that the templates always have */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Promise<unknown>} */
export const parsed = new Promise((resolve) => {
  if (document.readyState === "loading") document.addEventListener("readystatechange", resolve);
  else resolve(null);
});
