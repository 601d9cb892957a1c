/** The players of a new game. Nothing has to be typed: a player with no name goes by their colour. */

import { button, field, select } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { limits } from "../shell/limits.js";
import { t } from "../shell/strings.js";
import { colourName, paintOf } from "../shell/terms.js";

function usualTokens(age) {
  const [, tokens] = limits.tokens_by_age.find(([upTo]) => upTo === null || (age !== null && age <= upTo));
  return tokens;
}

/** Returns `{ node, draw(), value() }`. */
export function playerList(former, colours, writesLists) {
  const players = (former.length ? former : colours.slice(0, 2).map((colour) => ({ colour }))).map(
    ({ name = "", colour, ages = [], tokens = null }) => ({
      name: name === colourName(colour) ? "" : name,
      colour,
      age: ages.length ? Math.max(...ages) : null,
      tokens,
    }),
  );
  const node = h(".stack");
  const colourOptions = [...new Set([...colours, ...players.map((player) => player.colour)])].map(
    (value) => ({ value, label: colourName(value) }),
  );

  function add() {
    const uses = (colour) => players.filter((player) => player.colour === colour).length;
    const [colour] = [...colours].sort((a, b) => uses(a) - uses(b));
    players.push({ name: "", colour, age: null, tokens: null });
    draw();
  }

  function remove(index) {
    players.splice(index, 1);
    draw();
    node.querySelector("#add-player").focus();
  }

  /** Taking a colour that another player has swaps the two, while there are enough to go round. */
  function paint(player, colour) {
    const holder = players.length <= colours.length && players.find((other) => other.colour === colour);
    if (holder) holder.colour = player.colour;
    player.colour = colour;
    draw();
  }

  function card(player, index) {
    const number = (name, attributes, afterwards) => {
      const oninput = ({ target }) => {
        player[name] = target.value === "" ? null : Number(target.value);
        afterwards?.();
      };
      return h("input", {
        type: "number",
        inputmode: "numeric",
        value: player[name],
        oninput,
        ...attributes,
      });
    };
    const tokens = number("tokens", { min: 1, max: 999, placeholder: usualTokens(player.age) });
    const age = number("age", { min: 0, max: 120 }, () =>
      tokens.setAttribute("placeholder", usualTokens(player.age)),
    );
    const name = h("input", {
      type: "text",
      value: player.name,
      maxlength: limits.name_characters,
      autocomplete: "off",
      placeholder: defaultName(player),
      "aria-label": t("setup.name"),
      oninput: ({ target }) => Object.assign(player, { name: target.value }),
    });
    return h(
      ".card.seat",
      {
        role: "group",
        "aria-label": t("setup.player", { number: index + 1 }),
        style: { "--paint": paintOf(player.colour) },
      },
      h(
        ".who",
        h("span.disc"),
        name,
        players.length > 1 &&
          button(t("setup.remove"), () => remove(index), { kind: "round quiet", icon: "cross" }),
      ),
      h(
        ".particulars",
        field(
          t("setup.colour"),
          select(colourOptions, player.colour, (colour) => paint(player, colour), { id: `colour-${index}` }),
        ),
        !writesLists() && [field(t("setup.age"), age), field(t("setup.tokens"), tokens)],
      ),
    );
  }

  function defaultName(player) {
    const place = players.filter((other) => other.colour === player.colour).indexOf(player);
    return place ? `${colourName(player.colour)} ${place + 1}` : colourName(player.colour);
  }

  function draw() {
    const more = button(t("setup.add"), add, {
      id: "add-player",
      icon: "plus",
      disabled: players.length >= limits.players,
    });
    fill(node, players.map(card), more, h("small", t("setup.teams")));
  }

  function value() {
    return players.map((player) => ({
      name: player.name.trim() || defaultName(player),
      colour: player.colour,
      ages: player.age === null ? [] : [player.age],
      tokens: player.tokens,
    }));
  }

  draw();
  return { node, draw, value };
}
