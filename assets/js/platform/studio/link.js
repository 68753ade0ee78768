// A draft in an address's fragment, which browsers send to no server.

/** @import { Draft, Kit } from "../../app/studio/draft.js" */
import { fromBase64Url, toBase64Url } from "../../app/stored/base64.js";
import { readDraft, Refusal } from "../../app/studio/draft.js";
import { GUEST_FRAGMENT } from "../guest.js";

/**
 * @param {Draft} draft
 * @param {Kit["limits"]} limits
 * @throws {Refusal}
 */
export async function fragmentOf(draft, { linkLength, linkBytes }) {
  if (!globalThis.CompressionStream) throw new Refusal("studio.link-old");
  const whole = new Blob([JSON.stringify(draft)]);
  const packed = await new Response(whole.stream().pipeThrough(new CompressionStream("deflate")))
    .arrayBuffer();
  if (whole.size > linkBytes || packed.byteLength > linkLength * 0.75) {
    throw new Refusal("studio.link-long", { most: linkLength });
  }
  return GUEST_FRAGMENT + toBase64Url(new Uint8Array(packed));
}

/**
 * @param {string} fragment
 * @param {Kit["limits"]} limits
 * @throws {Refusal}
 */
export async function draftIn(fragment, limits) {
  if (!globalThis.DecompressionStream) throw new Refusal("studio.link-old");
  const tooBig = new Refusal("studio.link-long", { most: limits.linkLength });
  const letters = fragment.slice(GUEST_FRAGMENT.length);
  if (letters.length > limits.linkLength) throw tooBig;
  try {
    const packed = new Blob([fromBase64Url(letters)]);
    const reader = packed.stream().pipeThrough(new DecompressionStream("deflate")).getReader();
    const parts = [];
    for (let size = 0, part; (part = (await reader.read()).value); parts.push(part)) {
      if ((size += part.length) > limits.linkBytes) throw tooBig;
    }
    return readDraft(JSON.parse(await new Blob(parts).text()), limits);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("studio.link-broken");
  }
}
