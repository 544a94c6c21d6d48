// PyScript opens IndexedDB databases that we never use, and never starts where that is denied,
// as in a cross-site embed. So its databases are answered with an empty stand-in everywhere.
export function withholdDatabases() {
  /** @param {unknown} [result] */
  function succeed(result) {
    /** @type {{onsuccess?: (event: object) => void}} */
    const request = {};
    queueMicrotask(() => request.onsuccess?.({ target: { result } }));
    return request;
  }
  const store = { getAllKeys: () => succeed([]), clear: () => succeed() };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  Object.defineProperty(window, "indexedDB", {
    configurable: true,
    value: { open: () => succeed(database) },
  });
}
