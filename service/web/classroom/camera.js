/** The document camera: choosing it, turning its picture, and getting it back when it has gone. */

import { h } from "../shell/dom.js";
import { recall, remember } from "../shell/storage.js";

const RETRY_MS = 2000;
const WANTED = { width: { ideal: 1920 }, height: { ideal: 1080 } };
/** Enough for a board a third as wide as the frame, and quick to encode. */
const LONGEST_SENT = 1280;
const JPEG_QUALITY = 0.88;
const TROUBLES = {
  NotAllowedError: "denied",
  SecurityError: "denied",
  NotFoundError: "missing",
  OverconstrainedError: "missing",
};

export class Camera {
  video = h("video", { playsinline: true, "aria-hidden": true });
  /** Null while it gives a picture; else starting, denied, busy, missing or insecure. */
  trouble = "starting";
  devices = [];
  frozen = false;
  isStarted = false;
  /** `device` is `{ id, label }`, and `turns` are quarter turns clockwise. */
  settings = { device: null, turns: 0, mirrored: false, ...recall("camera") };
  #onChange;
  #stream = null;
  #opening = null;
  #canvas = h("canvas");

  constructor(onChange) {
    this.#onChange = onChange;
    this.video.muted = true;
    this.video.addEventListener("resize", onChange);
  }

  start() {
    if (this.isStarted) return;
    this.isStarted = true;
    if (!navigator.mediaDevices) return this.#report("insecure");
    navigator.mediaDevices.addEventListener("devicechange", () => this.#recover());
    // No event says that another program has let a camera go. A refusal is not asked again and again.
    setInterval(async () => (this.trouble !== "denied" || (await isAllowed())) && this.#recover(), RETRY_MS);
    this.#recover();
  }

  get isLive() {
    return !this.trouble && !this.frozen && this.video.readyState >= HTMLMediaElement.HAVE_CURRENT_DATA;
  }

  get size() {
    return [this.video.videoWidth || 16, this.video.videoHeight || 9];
  }

  change(settings) {
    Object.assign(this.settings, settings);
    remember("camera", this.settings);
    this.#onChange();
  }

  async choose({ deviceId, label }) {
    this.change({ device: { id: deviceId, label } });
    await this.retry();
  }

  async retry() {
    await this.#opening;
    this.#report("starting");
    await this.#recover();
  }

  freeze(frozen) {
    this.frozen = frozen;
    if (frozen) this.video.pause();
    else this.#play();
    this.#onChange();
  }

  /** Handwriting needs every pixel. */
  still() {
    return this.snapshot(Number.POSITIVE_INFINITY);
  }

  /** The picture as the camera gives it, neither turned nor mirrored, as a JPEG. */
  snapshot(longest = LONGEST_SENT) {
    const scale = Math.min(1, longest / Math.max(...this.size));
    const [width, height] = this.size.map((length) => Math.round(length * scale));
    Object.assign(this.#canvas, { width, height });
    const context = this.#canvas.getContext("2d", { alpha: false, willReadFrequently: true });
    context.drawImage(this.video, 0, 0, width, height);
    // `toBlob` encodes only when the page is idle, which one that shows a video seldom is.
    const bytes = atob(this.#canvas.toDataURL("image/jpeg", JPEG_QUALITY).split(",")[1]);
    const jpeg = new Uint8Array(bytes.length);
    for (let index = 0; index < bytes.length; index++) jpeg[index] = bytes.charCodeAt(index);
    return new Blob([jpeg], { type: "image/jpeg" });
  }

  #recover() {
    this.#opening ??= (this.trouble ? this.#open() : this.#list()).finally(() => {
      this.#opening = null;
      this.#onChange();
    });
    return this.#opening;
  }

  async #open() {
    for (const track of this.#stream?.getTracks() ?? []) track.stop();
    try {
      await this.#list();
      this.#stream = await navigator.mediaDevices.getUserMedia({ video: { ...WANTED, ...this.#device() } });
      const [track] = this.#stream.getVideoTracks();
      track.addEventListener("ended", () => this.#report("missing"));
      await this.#list();
      this.settings.device ??= { id: track.getSettings().deviceId, label: track.label };
      this.video.srcObject = this.#stream;
      this.trouble = null;
      this.freeze(false);
    } catch (error) {
      this.trouble = TROUBLES[error.name] ?? "busy";
    }
  }

  /**
   * An id can change with the USB port, so the name counts too. No other camera stands in for the chosen
   * one: the laptop's own would put the teacher on the wall.
   */
  #device() {
    const chosen = this.settings.device;
    if (!chosen) return {};
    const found =
      this.devices.find((device) => device.deviceId === chosen.id) ??
      this.devices.find((device) => device.label === chosen.label);
    if (found) chosen.id = found.deviceId;
    // Until it may use a camera, a page is told no names.
    return { deviceId: this.devices.length ? { exact: chosen.id } : chosen.id };
  }

  async #list() {
    const devices = await navigator.mediaDevices.enumerateDevices();
    this.devices = devices.filter((device) => device.kind === "videoinput" && device.deviceId);
  }

  #play() {
    // It is refused only when a newer stream or a freeze has overtaken it.
    this.video.play().catch(() => {});
  }

  #report(trouble) {
    this.trouble = trouble;
    this.#onChange();
  }
}

async function isAllowed() {
  const permission = await navigator.permissions?.query({ name: "camera" }).catch(() => null);
  return permission?.state === "granted";
}
