/** Pictures as the browser can show them. Both functions fail on one that it cannot, such as most HEICs. */

import { ApiError } from "./api.js";
import { h } from "./dom.js";

/** Enough for a close-up of one of four boards. */
const LONGEST_SHOWN = 2400;

/** Resolves to `{ src, size }`. */
export async function openPicture(src) {
  const image = await load(src);
  return { src, size: [image.naturalWidth, image.naturalHeight] };
}

/**
 * The same for a file, as `{ src, size, close() }`. `size` is the photo's own, but `src` is a smaller copy
 * with its rotation applied, since a page draws it many times and a phone's photo is huge.
 */
export async function openPhoto(file) {
  const original = URL.createObjectURL(file);
  const image = await load(original).finally(() => URL.revokeObjectURL(original));
  const size = [image.naturalWidth, image.naturalHeight];
  const scale = Math.min(1, LONGEST_SHOWN / Math.max(...size));
  const [width, height] = size.map((length) => Math.ceil(length * scale));
  const canvas = h("canvas", { width, height });
  canvas.getContext("2d").drawImage(image, 0, 0, width, height);
  const src = URL.createObjectURL(await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg")));
  return { src, size, close: () => URL.revokeObjectURL(src) };
}

function load(src) {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => reject(new ApiError("cannot_show", null, 415));
    image.src = src;
  });
}
