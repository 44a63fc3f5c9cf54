// Browser storage is a convenience: private windows and in-app browsers may refuse it.

/**
 * @param {"localStorage" | "sessionStorage"} store
 * @param {string} key
 * @returns {any}
 */
export function recall(store, key) {
  try {
    return JSON.parse(window[store].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} store
 * @param {string} key
 * @param {unknown} value
 */
export function remember(store, key, value) {
  try {
    window[store].setItem(key, JSON.stringify(value));
  } catch {
    // The page works without it.
  }
}
