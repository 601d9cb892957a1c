/** Speaking aloud. Only a voice on this device is used, since the others send their text to a server. */

import { recall, remember } from "./storage.js";
import { language as pageLanguage } from "./strings.js";

/** A share of the usual speed, slow enough for a four-year-old. */
const RATE = 0.88;
/** Apple lists its joke and robot voices first. Safari tells them by their address, and Chrome only by name. */
const NOVELTY_ADDRESS = /^com\.apple\.(eloquence|speech\.synthesis\.voice\.(?!Alex))/;
const NOVELTY_NAMES =
  `Albert,Bad News,Bahh,Bells,Boing,Bubbles,Cellos,Eddy,Flo,Fred,Good News,Grandma,Grandpa,
Jester,Junior,Kathy,Organ,Ralph,Reed,Rocko,Sandy,Shelley,Superstar,Trinoids,Whisper,Wobble,Zarvox`.split(
    /,\s*/,
  );

let muted = recall("muted", recall("lotto.muted", false));

// Some browsers begin to load their voices only when first asked.
window.speechSynthesis?.getVoices();

// Safari lets a page speak only once it has spoken inside a tap, and our words come later, with an answer.
document.addEventListener("click", () => window.speechSynthesis?.speak(new SpeechSynthesisUtterance("")), {
  capture: true,
  once: true,
});

/** @param {SpeechSynthesisVoice} voice */
function isNovelty({ name, voiceURI }) {
  return NOVELTY_ADDRESS.test(voiceURI) || NOVELTY_NAMES.includes(name.split(" (")[0]);
}

function voiceFor(language) {
  const usable = (window.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && voice.lang.split(/[-_]/)[0] === language && !isNovelty(voice),
  );
  const homely = usable.filter((voice) => navigator.languages.includes(voice.lang.replace("_", "-")));
  const best = homely.length ? homely : usable;
  return best.find((voice) => voice.default) ?? best[0];
}

export function canSpeak(language) {
  return !muted && Boolean(voiceFor(language));
}

/**
 * Breaks off, and says each line in turn. A line is a text in the page's language, or `{ text, language }`.
 * Empty lines are left out, and so are those for which the device has no voice.
 */
export function say(...lines) {
  window.speechSynthesis?.cancel();
  for (const line of lines.filter(Boolean)) {
    const { text, language = pageLanguage } = typeof line === "string" ? { text: line } : line;
    if (!text || !canSpeak(language)) continue;
    const voice = voiceFor(language);
    const utterance = new SpeechSynthesisUtterance(text);
    speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: RATE }));
  }
}

export function isMuted() {
  return muted;
}

export function setMuted(value) {
  muted = value;
  remember("muted", value);
  window.speechSynthesis?.cancel();
}
