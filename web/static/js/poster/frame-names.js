// What tells an embed from the others, the same after a reload.

let nameOnSite = "";

/** @param {string} name that the element has on every page of its site */
export function learnName(name) {
  nameOnSite = name;
}

/** The best comes first. Readers may have games under the other, which is tied to one page. */
export function frameNames() {
  const onPage =
    window.name || `${document.referrer} ${Array.prototype.indexOf.call(parent, window)}`;
  return nameOnSite ? [nameOnSite, onPage] : [onPage];
}
