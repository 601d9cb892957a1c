/** The editor: joins the draft, the stage and the panel beside it. */

import { loadOffer } from "../../game/offer.js";
import { namingPanel } from "../../naming/panel.js";
import { openReview } from "../../naming/review.js";
import { api } from "../../shell/api.js";
import { button, link, toggle } from "../../shell/controls.js";
import { blur, fill, h } from "../../shell/dom.js";
import { announce, messageOf, notice, showError } from "../../shell/notices.js";
import { show } from "../../shell/page.js";
import { language, t } from "../../shell/strings.js";
import { boardRoute, editorPage, heading, pictureOf } from "../places.js";
import { clueField, labelChips, meaningField, nameField, nameFields, wholeField } from "./details.js";
import { Draft, withoutOrphans } from "./draft.js";
import { idFor, itemsAt, labelOf, nameOf, newItem } from "./items.js";
import { itemList, shortages, tickList } from "./overview.js";
import { stage } from "./stage.js";

const ZOOM_STEP = 1.6;
/** A part is smaller than a thing, and so is a piece that was missed. */
const SMALL = 0.6;
const DRAWING_TOOLS = ["draw", "redraw"];
const hasKeyboard = matchMedia("(pointer: fine)").matches;

const round = (id, label, icon, action) => button(label, action, { id, kind: "round", icon });

export async function showEditor(id) {
  const [board] = await Promise.all([api.get(boardRoute(id)), loadOffer()]);
  if (board.own) new Editor(board).open();
  else show("editor", heading(board.title), notice("info", t("error.starter_board")), pictureOf(board, 1200));
}

function showReplaced(board) {
  const again = link(t("boards.edit"), editorPage(board), { kind: "primary" });
  show("replaced", heading(board.title), h(".stack.narrow", notice("warn", t("boards.replaced")), again));
}

/** Makes what has been typed count. A finger on the picture or on a button does not leave a field by itself. */
function settle() {
  if (document.activeElement?.matches("input[type=text]")) blur();
}

class Editor {
  /** "tap", "add" or "draw"; or, for one go at the selected item, "part", "extend" or "redraw". */
  tool = "tap";
  selectedId = null;
  analysis = null;
  moreOpen = false;
  holdPanel = false;
  /** Each shows the selected item in one part of the panel, without drawing that again. */
  followers = [];
  toolbar = h(".editor-tools");
  undo = round("undo", t("shell.undo"), "undo", () => this.draft.undo());
  redo = round("redo", t("boards.redo"), "turn", () => this.draft.redo());
  hint = h("p.editor-hint");
  status = h("small", { role: "status" });
  panel = h(".stack.editor-panel");
  /** The part of the panel that depends on the analysis, which arrives while people type in the rest. */
  analysed = h(".stack.tight");

  constructor(board) {
    this.board = board;
    this.lotto = board.kind === "lotto";
    if (this.lotto && !board.items.length) this.tool = "draw";
    this.draft = new Draft(board, {
      onChange: () => this.draw(),
      onMerge: () => (this.selected ? this.inPlace(() => this.draw()) : this.draw()),
      onSave: () => this.analyse(),
      onReplaced: () => showReplaced(board),
    });
    const review = () => openReview(board, (region, choice) => this.adopt(region, choice));
    this.naming = namingPanel(board, () => button(t("naming.review"), review, { icon: "ask" }));
    this.stage = stage(board, {
      onTap: (point) => this.tapped(point).catch(showError),
      onDrawn: (ring) => (this.tool === "redraw" ? this.reshape([ring]) : this.add(newItem([ring]))),
      onReshaped: (region) => this.reshape(region),
    });
  }

  get items() {
    return this.draft.now.items;
  }

  get selected() {
    return this.items.find((item) => item.id === this.selectedId) ?? null;
  }

  open() {
    const left = h(".stack.tight.editor-picture", this.toolbar, this.stage.node, this.hint);
    show("editor", h(".row.apart", heading(this.board.title), this.status), h(".editor", left, this.panel));
    document.addEventListener("keydown", (event) => this.pressed(event));
    document.addEventListener("click", (event) => this.clicked(event), { capture: true });
    window.addEventListener("pagehide", settle);
    window.addEventListener("beforeunload", settle);
    this.draw();
    this.analyse();
  }

  async analyse() {
    this.drawStatus();
    // Editing goes on without it, and the status already says if the computer is out of reach.
    this.analysis = await api.get(boardRoute(this.board.id, "/analysis")).catch(() => this.analysis);
    this.drawAnalysed();
  }

  async tapped(board_xy) {
    settle();
    const { tool, selected } = this;
    const suggest = (more) =>
      api.post(boardRoute(this.board.id, "/outline"), { board_xy, ...more }, { retry: true });
    const beneath = itemsAt(this.items, board_xy);
    if (tool === "extend") {
      this.edit({ region: await suggest({ scale: SMALL, joined_to: selected.region }) }, selected);
    } else if (tool === "part") this.add(newItem(await suggest({ scale: SMALL }), selected.id));
    // Tapping again goes down through the things that lie on one another.
    else if (tool === "tap" && beneath.length)
      this.select(beneath[(beneath.indexOf(selected) + 1) % beneath.length]);
    else if (this.lotto) this.select(null);
    else this.add(newItem(await suggest()));
  }

  /** Before the control itself acts. A link waits for the saving, or a game would miss the last name. */
  async clicked(event) {
    const control = event.target.closest("button, a");
    if (control) settle();
    if (!control?.href || this.draft.saved || this.draft.failure) return;
    event.preventDefault();
    await this.draft.saveNow();
    location.assign(control.href);
  }

  pressed(event) {
    if (event.target.matches("input:not([type=checkbox]), select")) return;
    const key = (event.ctrlKey || event.metaKey ? "command " : "") + event.key.toLowerCase();
    const action = {
      "command z": () => (event.shiftKey ? this.draft.redo() : this.draft.undo()),
      "command y": () => this.draft.redo(),
      delete: () => this.selected && this.remove(),
      escape: () => (this.tool === "tap" ? this.select(null) : this.use("tap")),
    }[key];
    if (!action) return;
    event.preventDefault();
    action();
  }

  use(tool) {
    this.tool = tool;
    this.draw();
  }

  select(item) {
    this.selectedId = item?.id ?? null;
    this.use("tap");
    if (!item) return;
    this.stage.reveal(item);
    announce(labelOf(item));
  }

  add(item) {
    settle();
    this.selectedId = item.id;
    if (this.tool !== "draw") this.tool = "tap";
    this.draft.change({ items: [...this.items, item] });
    if (hasKeyboard) document.getElementById("item-name").focus({ preventScroll: true });
  }

  /** One of the model's outlines with a person's name for it. Returns how to take that back. */
  adopt(region, { name, meaning = null, names = { [language]: [name] } }) {
    const before = this.draft.now;
    const item = { ...newItem(region), names, meaning };
    const ticks = before.ticks.filter((tick) => !itemsAt([item], tick.board_xy).length);
    const id = idFor(item, name, this.items);
    this.draft.change({ items: [...this.items, { ...item, id }], ticks });
    return () =>
      this.draft.change({ items: this.items.filter((each) => each.id !== id), ticks: before.ticks });
  }

  reshape(region) {
    settle();
    this.tool = "tap";
    this.edit({ region });
  }

  edit(changes, item = this.selected) {
    const edited = { ...item, ...changes };
    if (nameOf(edited) && !this.lotto) edited.id = idFor(edited, nameOf(edited), this.items);
    if (this.selectedId === item.id) this.selectedId = edited.id;
    const follow = (other) => (other.part_of === item.id ? { ...other, part_of: edited.id } : other);
    const items = this.items.map((other) => (other.id === item.id ? edited : follow(other)));
    // A name beats any earlier tick on its spot.
    const stands = (tick) => nameOf(edited) === nameOf(item) || itemsAt(items, tick.board_xy)[0] !== edited;
    this.draft.change({ items, ticks: this.draft.now.ticks.filter(stands) });
  }

  editInPlace(changesTo) {
    const changes = this.selected && changesTo(this.selected);
    if (changes) this.inPlace(() => this.edit(changes));
  }

  /** Drawing the panel again would swallow the tap that left a field, or the letters that are being typed. */
  inPlace(change) {
    this.holdPanel = true;
    change();
    this.holdPanel = false;
  }

  remove() {
    this.draft.change({ items: withoutOrphans(this.items.filter((item) => item !== this.selected)) });
  }

  restack(front) {
    const others = this.items.filter((item) => item !== this.selected);
    this.draft.change({ items: front ? [...others, this.selected] : [this.selected, ...others] });
  }

  draw() {
    const { selected, draft } = this;
    if (!selected && ["part", "extend", "redraw"].includes(this.tool)) this.tool = "tap";
    const drawing = DRAWING_TOOLS.includes(this.tool);
    const about = drawing ? "draw" : this.tool;
    this.hint.textContent = this.lotto ? t(`boards.hint.lotto_${about}`) : t(`boards.hint.${about}`);
    this.stage.draw(draft.now, selected, drawing);
    if (!this.holdPanel) {
      this.drawToolbar();
      this.followers = [];
      fill(this.panel, selected ? this.itemPanel(selected) : this.boardPanel());
      this.drawAnalysed();
    }
    for (const follower of this.followers) follower(selected);
    this.undo.disabled = !draft.past.length;
    this.redo.disabled = !draft.future.length;
    this.drawStatus();
  }

  drawToolbar() {
    const tools = (this.lotto ? ["tap", "draw"] : ["tap", "add", "draw"]).map((tool) =>
      this.toolButton(tool),
    );
    const zoomOut = round("zoom-out", t("boards.zoom_out"), "minus", () => this.stage.zoomBy(1 / ZOOM_STEP));
    const zoomIn = round("zoom-in", t("boards.zoom_in"), "plus", () => this.stage.zoomBy(ZOOM_STEP));
    fill(this.toolbar, h(".row", tools), h(".row", this.undo, this.redo, zoomOut, zoomIn));
  }

  drawStatus() {
    const { failure, saved } = this.draft;
    if (failure) this.status.textContent = `${t("boards.kept_here")} ${messageOf(failure)}`;
    else this.status.textContent = saved ? t("boards.saved") : t("boards.saving");
  }

  drawAnalysed() {
    const { selected, analysis } = this;
    if (this.lotto || !analysis) return;
    const edit = (changesTo) => this.edit(changesTo(this.selected));
    const chips = selected && labelChips(selected, analysis.judged[selected.id], edit);
    fill(this.analysed, chips ?? (this.items.length > 0 && shortages(analysis)));
  }

  toolButton(tool) {
    const pressed = this.tool === tool;
    const action = () => this.use(pressed ? "tap" : tool);
    return button(t(`boards.tool.${tool}`), action, {
      id: `tool-${tool}`,
      kind: "small",
      "aria-pressed": pressed,
    });
  }

  itemPanel(item) {
    const editing = {
      edit: (changes) => this.edit(changes),
      editInPlace: (changesTo) => this.editInPlace(changesTo),
      follow: (follower) => this.followers.push(follower),
    };
    const more = h(
      "details",
      { open: this.moreOpen, ontoggle: () => Object.assign(this, { moreOpen: more.open }) },
      h("summary", t("boards.more")),
      h(
        ".stack",
        !this.lotto && [wholeField(item, this.items, editing.edit), meaningField(editing)],
        nameFields(editing),
        !this.lotto &&
          h(
            ".row.even",
            button(t("boards.to_front"), () => this.restack(true), { id: "to-front", kind: "small" }),
            button(t("boards.to_back"), () => this.restack(false), { id: "to-back", kind: "small" }),
          ),
      ),
    );
    // An outline side takes its names from the colour side.
    const named = !this.board.outline_of;
    return [
      named && nameField(editing),
      h(
        ".row.even",
        (this.lotto ? ["redraw"] : ["extend", "redraw", "part"]).map((tool) => this.toolButton(tool)),
      ),
      named && [this.lotto ? clueField(editing) : this.analysed, more],
      h(
        ".row.even",
        named && button(t("shell.delete"), () => this.remove(), { icon: "bin" }),
        button(t("shell.done"), () => this.select(null), { kind: "primary", icon: "tick" }),
      ),
    ];
  }

  boardPanel() {
    const { complete, ticks } = this.draft.now;
    const forget = (tick) => this.draft.change({ ticks: ticks.filter((other) => other !== tick) });
    const mark = (checked) => this.draft.change({ complete: checked });
    const completeness = toggle(t("boards.complete"), complete, mark, t("boards.complete.hint"));
    completeness.control.id = "complete";
    return [
      !this.lotto && [this.naming, completeness, this.analysed],
      itemList(this.items, (item) => this.select(item)),
      ticks.length > 0 && [h("h2", t("boards.ticks")), tickList(this.board, ticks, forget)],
    ];
  }
}
