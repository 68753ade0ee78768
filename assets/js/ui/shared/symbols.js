// One of the page's vector pictures as an image of its own, for drawing on a canvas.

import { symbolImage as fromGallery } from "../../platform/gallery.js";

export const symbolImage = fromGallery;
