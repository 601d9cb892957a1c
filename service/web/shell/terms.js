/** Token colours as they are shown. */

import { h } from "./dom.js";
import { hasString, t } from "./strings.js";

export const COLOURS = ["red", "yellow", "green", "blue"];
const PAINTS = { red: "#e5483a", yellow: "#ffc933", green: "#3fa55b", blue: "#3a86d8" };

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
