// Matches a name however it is typed: either script, with or without its marks.

/**
 * Brings "Śvetaketu", "Shvetaketu" and "svetaketu" to one form, and likewise सांख्य and साङ्ख्य.
 * @param {string} text
 */
export function fold(text) {
  return text.normalize("NFD").toLowerCase()
    .replace(/[\u0300-\u036f\u093c\u200c\u200d]/g, "")
    .replace(/[ङञणनम]\u094d(?=[क-भ])|\u0901/g, "\u0902")
    .replace(/[^\p{L}\p{M}\p{N}]/gu, "")
    .replace(/([sc])h+/g, "$1").replace(/w/g, "v").replace(/ee/g, "i").replace(/oo/g, "u")
    .replace(/([aiu])\1/g, "$1").replace(/m(?=[kg])/g, "n");
}
