// One of the page's vector pictures as an image of its own, for drawing on a canvas.

/**
 * @param {string} id
 * @param {number} size in pixels
 * @returns {Promise<HTMLImageElement | null>} null if the page has no such picture
 */
export async function symbolImage(id, size) {
  if (!document.getElementById(id)) return null;
  const serializer = new XMLSerializer();
  const needed = new Set([id]);
  let defs = "";
  for (const name of needed) {
    const part = document.getElementById(name);
    const markup = part ? serializer.serializeToString(part) : "";
    for (const [, used] of markup.matchAll(/(?:href="|url\()#([^")]+)/g)) {
      if (!markup.includes(` id="${used}"`)) needed.add(used);
    }
    defs += markup;
  }
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}">` +
    `<defs>${defs}</defs><use href="#${id}"/></svg>`;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return await image.decode().then(() => image, () => null);
}
