/** The front door. */

import { api } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { art } from "../shell/icons.js";
import { show, startPage } from "../shell/page.js";
import { t } from "../shell/strings.js";

const DOORS = [
  { name: "check", drawing: "1F4F7", wash: "sky" },
  { name: "lotto", drawing: "1F9F8", wash: "tomato" },
  { name: "classroom", drawing: "1F3EB", wash: "leaf" },
  { name: "boards", drawing: "1F3A8", wash: "plum" },
  { name: "history", drawing: "1F3C6", wash: "sun" },
  { name: "print", drawing: "1F5A8", wash: "sky" },
];

function door({ name, drawing, wash }) {
  return h(
    "a.door",
    { href: `/${name}/`, style: { "--wash": `var(--${wash}-wash)` } },
    art(drawing),
    h("span", h("b", t(`home.${name}`)), h("small", t(`home.${name}.hint`))),
  );
}

startPage({ sections: ["home"] }, async () => {
  show("home", h("h1", t("home.title")), h("nav.doors", DOORS.map(door)));
});
