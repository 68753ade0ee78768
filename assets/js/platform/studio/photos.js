// A teacher's picture, redrawn as a small square JPEG. Only its pixels are kept, so a photo's
// location and a drawing's scripts stay behind.

/** @import { Kit } from "../../app/studio/draft.js" */
import { Refusal } from "../../app/studio/draft.js";

const QUALITIES = [0.85, 0.75, 0.6, 0.45, 0.3, 0.15, 0.05];

/**
 * @param {Blob} file
 * @param {Kit["limits"]} limits
 * @param {string} ground the colour behind a drawing
 * @returns {Promise<string>} its address
 * @throws {Refusal}
 */
export async function redrawn(file, limits, ground) {
  const { photoSide: side, photoBytes, pictureBytes, pixels } = limits;
  if (file.size > pictureBytes) {
    throw new Refusal("studio.photo-heavy", { megabytes: pictureBytes / 1e6 });
  }
  const drawing = file.type === "image/svg+xml" || /^\s*</.test(await file.slice(0, 200).text());
  // A drawing at a blob's address could pass for a page of this site, and Safari would taint the canvas.
  const address = drawing ? await drawingAddress(file) : URL.createObjectURL(file);
  try {
    const image = await loaded(address);
    const [width, height] = [image.naturalWidth || side, image.naturalHeight || side];
    // Loading reads only the header, so nothing large has been unpacked yet.
    if (!drawing && width * height > pixels) {
      throw new Refusal("studio.photo-large", { megapixels: pixels / 1e6 });
    }
    const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", {
      willReadFrequently: true,
    }));
    // A photo fills its square, and a drawing is kept whole.
    const scale = side / (drawing ? Math.max(width, height) : Math.min(width, height));
    const [wide, tall] = [width * scale, height * scale];
    pen.fillStyle = ground;
    pen.fillRect(0, 0, side, side);
    pen.imageSmoothingQuality = "high";
    pen.drawImage(image, (side - wide) / 2, (side - tall) / 2, wide, tall);
    let small = "";
    for (const quality of QUALITIES) {
      small = canvas.toDataURL("image/jpeg", quality);
      if (small.length * 0.75 <= photoBytes) break;
    }
    return small;
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("studio.photo-unread");
  } finally {
    URL.revokeObjectURL(address);
  }
}

/**
 * Whether a photo from a saved game is one that `redrawn` could have made.
 * @param {string} address
 * @param {Kit["limits"]} limits
 */
export async function isRedrawn(address, { photoSide, photoBytes }) {
  const image = address.length < 2 * photoBytes && await loaded(address).catch(() => null);
  return Boolean(image && image.naturalWidth === photoSide && image.naturalHeight === photoSide);
}

/**
 * @param {string} address
 * @returns {Promise<HTMLImageElement>}
 */
function loaded(address) {
  return new Promise((resolve, reject) => {
    const image = new Image();
    Object.assign(image, { onload: () => resolve(image), onerror: reject, src: address });
  });
}

/**
 * @param {Blob} file
 * @returns {Promise<string>}
 */
function drawingAddress(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? "data:,"));
    reader.readAsDataURL(new Blob([file], { type: "image/svg+xml" }));
  });
}
