/** Enrolling: a photo, a look at its corners, and the board is ready. */

import { namingPanel } from "../naming/panel.js";
import { api, form } from "../shell/api.js";
import { button, field, guarded, link, select } from "../shell/controls.js";
import { cornerDragger } from "../shell/corners.js";
import { fill, h } from "../shell/dom.js";
import { art } from "../shell/icons.js";
import { limits } from "../shell/limits.js";
import { messageOf, notice, showError } from "../shell/notices.js";
import { show } from "../shell/page.js";
import { photoPicker } from "../shell/photo.js";
import { language, t } from "../shell/strings.js";
import { leftOut } from "./exchange.js";
import { contentsOf, headingFields } from "./list.js";
import {
  addingPage,
  boardRoute,
  editorPage,
  heading,
  outlinePage,
  pictureOf,
  playPage,
  TOKENS,
} from "./places.js";

/** Each new preview sends the photo again, so it waits until a corner has come to rest. */
const REST_MS = 350;

/** `front` is the id of the lotto board whose outline side this is. */
export async function showAdding({ lotto, front }) {
  showPicker({ lotto, front: front && (await api.get(boardRoute(front))) });
}

function titleOf(job) {
  if (job.front) return t("boards.add_outline");
  return job.lotto ? t("boards.add_lotto") : t("boards.add");
}

function showPicker(job) {
  const picker = photoPicker({
    read: (picture) => showCorners({ ...job, picture, page: 1 }),
  });
  const tips = [
    t("boards.tip.empty"),
    t("boards.tip.above"),
    job.lotto ? t("boards.tip.cards") : t("boards.tip.copy"),
  ];
  show(
    "pick",
    heading(titleOf(job)),
    h(
      ".stack.narrow",
      h(".stack.centred", job.front ? pictureOf(job.front, 320) : art("1F4F7")),
      h(
        "ol.tips",
        tips.map((tip) => h("li", tip)),
      ),
      picker.node,
      h("small", t("boards.tip.scan")),
    ),
  );
}

function preview({ picture, page, lotto }, corners) {
  const fields = { picture, page, lotto, language, corners: corners && JSON.stringify(corners) };
  return api.post("/api/boards/preview", form(fields), { retry: true });
}

async function showCorners(job) {
  const [first, boards] = await Promise.all([preview(job), api.get("/api/boards")]);
  const [width, height] = first.size;
  const frame = [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ];
  const fresh = job.front ? sideHeading(job.front) : nextHeading(boards, job.lotto);
  const fields = headingFields(fresh);
  const regions = h("input", { type: "file", accept: ".json", onchange: guarded(regionsChosen) });
  const straightened = h("img.board-picture", { alt: t("boards.straightened") });
  const warnings = h(".stack.tight", { role: "status" });
  const holder = h("div");
  const tools = h(".row.even");
  let dragger;
  let rest = 0;

  async function placeCorners(corners) {
    dragger = await cornerDragger({ src: first.photo, size: first.size, corners, onChange: moved });
    fill(holder, dragger.node);
    const mayGoBack = first.found && corners === frame;
    fill(
      tools,
      button(t("corners.turn"), () => dragger.turn(), { icon: "turn" }),
      button(
        mayGoBack ? t("boards.find_edges") : t("boards.whole"),
        () => take(mayGoBack ? first.corners : frame),
        { id: "extent", icon: "picture" },
      ),
    );
  }

  function moved(corners) {
    clearTimeout(rest);
    straightened.classList.add("behind");
    const mine = setTimeout(async () => {
      try {
        const seen = await preview(job, corners);
        if (mine === rest) present(seen);
      } catch (error) {
        if (mine === rest) fill(warnings, notice("bad", messageOf(error)));
      }
    }, REST_MS);
    rest = mine;
  }

  function present(seen) {
    straightened.src = seen.straightened;
    straightened.classList.remove("behind");
    const twin = !job.front && seen.same_as;
    const better = twin?.own && button(t("boards.use_better"), () => add(twin), { kind: "small" });
    fields.propose(better ? twin : fresh);
    fill(
      warnings,
      !seen.found && notice("info", t("boards.not_found")),
      seen.flaws.map((flaw) => notice("warn", t(`boards.flaw.${flaw}`))),
      twin && notice("warn", t("boards.twin", twin), better),
    );
  }

  /** A board that is `replaced` stays the kind that it is, and gets the way up and the heading that show. */
  async function add(replaced = null) {
    clearTimeout(rest);
    const corners = JSON.stringify(dragger.corners());
    const lotto = replaced ? replaced.kind === "lotto" : job.lotto;
    const body = form({
      ...fields.values(),
      replaces: replaced?.id,
      picture: job.picture,
      page: job.page,
      corners: corners === JSON.stringify(frame) && !replaced ? null : corners,
      regions: regions.files[0],
      lotto,
      outline_of: job.front?.id,
      language,
    });
    showAdded(await api.post("/api/boards", body), { ...job, lotto }, first.pages);
  }

  async function take(corners) {
    await placeCorners(corners);
    moved(corners);
  }

  /** Outlines are usually drawn on the finished picture, where any edges found are those of a thing in it. */
  async function regionsChosen() {
    const untouched = rest === 0;
    if (regions.files.length && untouched) await take(frame);
  }

  await placeCorners(first.corners);
  present(first);
  show(
    "corners",
    heading(t("boards.check_corners"), location.href),
    h(
      ".split",
      h(".stack", first.pages > 1 && pageMenu(job, first.pages), holder),
      h(
        "form.stack",
        { onsubmit: guarded(() => add()) },
        tools,
        warnings,
        straightened,
        fields.node,
        h("details", h("summary", t("boards.have_regions")), field(t("boards.regions"), regions)),
        h(".dock", h("button.button.primary.big", t("boards.keep"))),
      ),
    ),
  );
}

function pageMenu(job, count) {
  const pages = Array.from({ length: count }, (_, index) => ({
    value: index + 1,
    label: `${index + 1} / ${count}`,
  }));
  return field(
    t("boards.page"),
    select(pages, job.page, (page) => showCorners({ ...job, page }).catch(showError)),
  );
}

function nextHeading(boards, lotto) {
  const alike = boards.filter((board) => board.own && (board.kind === "lotto") === lotto);
  const number = Math.max(0, ...alike.map((board) => board.number ?? 0)) + 1;
  return { number, title: lotto ? t("boards.lotto_n", { number }) : t("boards.picture_n", { number }) };
}

function sideHeading(front) {
  return { number: front.number, title: t("boards.outline_of", front).slice(0, limits.item_name_characters) };
}

function showAdded({ board, skipped, notes = [] }, job, pages) {
  const spaceless = job.lotto && !board.item_count;
  const nextPage = () => showCorners({ ...job, page: job.page + 1 });
  show(
    "added",
    heading(t("boards.added", board)),
    h(
      ".split",
      pictureOf(board, 1200),
      h(
        ".stack",
        spaceless ? notice("warn", t("boards.no_spaces")) : notice("good", contentsOf(board)),
        notes.map((note) => notice("info", note)),
        leftOut(skipped),
        namingPanel(board),
        !spaceless && link(t("boards.play"), playPage(board), { kind: "primary big", icon: "play" }),
        job.page < pages && !job.front && button(t("boards.next_page"), nextPage, { icon: "next" }),
        job.lotto &&
          !job.front &&
          !spaceless &&
          link(t("boards.add_outline"), outlinePage(board), { icon: "plus" }),
        link(t("boards.add_another"), addingPage(job.lotto), { icon: "camera" }),
        link(t("boards.edit"), editorPage(board), { icon: "edit", kind: spaceless ? "primary" : "" }),
        !job.lotto && link(t("boards.teach"), TOKENS, { icon: "eye" }),
      ),
    ),
  );
}
