/** The game's fixed words as they are shown: categories and token colours. */

import { h } from "./dom.js";
import { hasString, t } from "./strings.js";

/** In the order of the wheel. */
export const CATEGORIES =
  "square noise moves wood paper fragile soft pointed round smells liquid edible hard".split(" ");

export const COLOURS = ["red", "yellow", "green", "blue"];
const PAINTS = { red: "#e5483a", yellow: "#ffc933", green: "#3fa55b", blue: "#3a86d8" };

export function categoryName(category) {
  return t(`category.${category}`);
}

export function pictogramUrl(category) {
  return `/api/pictograms/${category}.svg`;
}

export function pictogram(category) {
  return h("img.art", { src: pictogramUrl(category), alt: "", width: 72, height: 72 });
}

/** A colour that was taught from the user's own tokens goes by the name that they gave it. */
export function colourName(colour) {
  return hasString(`colour.${colour}`) ? t(`colour.${colour}`) : colour;
}

export function paintOf(colour) {
  if (COLOURS.includes(colour)) return PAINTS[colour];
  return colour && CSS.supports("color", colour) ? colour : "#b9ab98";
}

/** A token. It is decoration: say whose it is in words beside it. */
export function disc(colour) {
  return h("span.disc", { style: { "--paint": paintOf(colour) } });
}
