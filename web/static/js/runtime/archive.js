// The archives of bundler/runtime/packs.py: a line of JSON with each file's size, then the files.

/**
 * @param {Uint8Array} archive
 * @returns {Record<string, Uint8Array>} views of the archive, not copies
 */
export function filesIn(archive) {
  let end = archive.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {[string, number][]} */
  const sizes = JSON.parse(new TextDecoder().decode(archive.subarray(0, end)));
  /** @type {Record<string, Uint8Array>} */
  const files = {};
  for (const [name, size] of sizes) {
    files[name] = archive.subarray(end, end + size);
    end += size;
  }
  return files;
}
