/** Speaking aloud. Only a voice on this device is used, since the others send their text to a server. */

import { recall, remember } from "../shell/storage.js";

const RATE = 0.88;

let muted = recall("lotto.muted", false);

// Some browsers begin to load their voices only when first asked.
window.speechSynthesis?.getVoices();

function localVoice(language) {
  const voices = window.speechSynthesis?.getVoices() ?? [];
  const local = voices.filter((voice) => voice.localService && voice.lang.split(/[-_]/)[0] === language);
  return local.find((voice) => voice.default) ?? local[0];
}

export function canSpeak(language) {
  return !muted && Boolean(localVoice(language));
}

export function say(text, language) {
  window.speechSynthesis?.cancel();
  if (!text || !canSpeak(language)) return;
  const utterance = new SpeechSynthesisUtterance(text);
  const voice = localVoice(language);
  speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: RATE }));
}

export function isMuted() {
  return muted;
}

export function setMuted(value) {
  muted = value;
  remember("lotto.muted", value);
  window.speechSynthesis?.cancel();
}
