// Runs on a thread of its own: a picture's hundreds of shapes would stop a cheap phone's frames.

import { readDrawings } from "./markup.js";
import { paintPicture } from "./painting.js";

addEventListener("message", ({ data: { markup, id, width, height }, ports: [reply] }) => {
  try {
    const bitmap = paintPicture(readDrawings(markup), id, width, height).transferToImageBitmap();
    reply.postMessage(bitmap, [bitmap]);
  } catch {
    // A browser that lacks something here can still show the picture as SVG.
    reply.postMessage(null);
  }
});
