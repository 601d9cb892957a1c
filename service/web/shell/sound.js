/** Short tunes, made on the spot. */

/** Each note is a pitch in hertz and a start in seconds. */
const TUNES = {
  tick: [[1320, 0]],
  good: [
    [660, 0],
    [880, 0.1],
  ],
  bad: [
    [330, 0],
    [294, 0.14],
  ],
  start: [
    [523, 0],
    [659, 0.12],
    [784, 0.24],
  ],
  time: [
    [988, 0],
    [784, 0.25],
    [988, 0.5],
    [784, 0.75],
    [988, 1],
    [523, 1.3],
  ],
  win: [
    [523, 0],
    [659, 0.14],
    [784, 0.28],
    [1047, 0.42],
    [784, 0.66],
    [1047, 0.8],
  ],
};
const RING_SECONDS = 0.5;

let context = null;

// Browsers allow sound only after a tap, and an iPhone asks again after each sleep.
for (const gesture of ["click", "keydown"]) {
  document.addEventListener(gesture, unlock, { capture: true });
}

function unlock() {
  // An iPhone's silent switch mutes a page's tunes, the bell too, unless they count as playback.
  if (navigator.audioSession) navigator.audioSession.type = "playback";
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
}

/** False until this page has been tapped. */
export function canChime() {
  return context !== null;
}

/** Plays tick, good, bad, start, time or win. */
export function chime(tune = "good") {
  if (context?.state !== "running") return;
  for (const [pitch, delay] of TUNES[tune]) {
    const start = context.currentTime + delay;
    const tone = new OscillatorNode(context, { type: "triangle", frequency: pitch });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(tune === "time" ? 0.7 : 0.2, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + RING_SECONDS);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + RING_SECONDS);
  }
}
