// Bytes as letters that are safe in an address: base 64 with "-" and "_", and no padding.

/** @param {Uint8Array} bytes */
export function toBase64Url(bytes) {
  const letters = btoa(String.fromCharCode(...bytes));
  return letters.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * @param {string} letters
 * @throws if they are not base 64
 */
export function fromBase64Url(letters) {
  const bytes = atob(letters.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
}
