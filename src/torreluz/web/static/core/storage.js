/** What the browser remembers. Data that is damaged, or storage that is off, is no error. */

const PREFIX = "torreluz.1."; // the number is the version of everything stored under it

/** @type {Map<string, string>} what could not be written, kept until the page closes */
const unsaved = new Map();

/**
 * The value saved under `key`, if there is one and `valid` accepts it.
 * @template Value
 * @param {string} key
 * @param {(value: any) => unknown} valid
 * @param {Value} fallback
 * @returns {Value}
 */
export function recall(key, valid, fallback) {
  try {
    const value = JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "");
    return valid(value) ? value : fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}
