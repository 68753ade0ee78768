// Reading values that came from storage, a file or a link. Each throws a TypeError for a wrong one.

/**
 * @param {unknown} value
 * @returns {Record<string, unknown>}
 */
export function asRecord(value) {
  if (typeof value !== "object" || !value || Array.isArray(value)) {
    throw new TypeError("Expected an object.");
  }
  return /** @type {Record<string, unknown>} */ (value);
}

/**
 * @param {unknown} value
 * @returns {unknown[]}
 */
export function asList(value) {
  if (!Array.isArray(value)) throw new TypeError("Expected a list.");
  return value;
}

/** @param {unknown} value */
export function asString(value) {
  if (typeof value !== "string") throw new TypeError("Expected a string.");
  return value;
}

/**
 * @param {unknown} value
 * @param {number} [most]
 * @param {number} [least]
 */
export function asCount(value, most = Number.MAX_SAFE_INTEGER, least = 0) {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) {
    return value;
  }
  throw new TypeError("Expected a count.");
}

/**
 * @template T
 * @param {() => T} read
 * @returns {T | null} null if what it reads is unsound
 */
export function ifSound(read) {
  try {
    return read();
  } catch {
    return null;
  }
}

/**
 * A short name for a text (FNV-1a). Stored records depend on it, so it must never change.
 * @param {string} text
 */
export function hashOf(text) {
  let hash = 0x811c9dc5;
  for (const letter of text) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}
