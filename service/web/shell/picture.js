import { ApiError } from "./api.js";

/** Loads a picture and resolves to `{ src, size }`, upright. It fails if the browser cannot show it. */
export function openPicture(src) {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve({ src, size: [image.naturalWidth, image.naturalHeight] });
    image.onerror = () => reject(new ApiError("cannot_show", null, 415));
    image.src = src;
  });
}
