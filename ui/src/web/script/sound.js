// Sound, made here from tones. A page names what is happening in its `data-cue`, as a word and a number.

const VOLUME = 0.16;
/** A round's last seconds tick. */
const TICKS = 5;

/** @typedef {[pitch: number, at: number, length: number]} Note Semitones from the A above middle C, and seconds. */

/** @type {Record<string, Note[]>} */
const TUNES = {
  gathering: [[7, 0, 0.08], [12, 0.07, 0.14]],
  counting: [[-2, 0, 0.15], [-2, 1, 0.15]],
  asking: [[3, 0, 0.1], [10, 0.1, 0.35]],
  showing: [[10, 0, 0.3]],
  recalling: [[3, 0, 0.1], [10, 0.1, 0.2]],
  racing: [[3, 0, 0.1], [7, 0.1, 0.1], [15, 0.2, 0.4]],
  results: [[3, 0, 0.15], [7, 0.1, 0.15], [10, 0.2, 0.15], [15, 0.3, 0.5]],
  wrong: [[-6, 0, 0.2], [-9, 0.18, 0.45]],
  finish: [[-2, 0, 0.3], [3, 0.8, 0.3], [7, 1.6, 0.14], [7, 1.75, 0.14], [10, 1.9, 0.14], [3, 2.1, 1.2], [10, 2.1, 1.2], [15, 2.1, 1.4]],
  tick: [[19, 0, 0.05]],
};

/** @type {AudioContext | undefined} */
let speaker;
let lastCue = "";
let ticker = 0;

/** A projector and its leader's page may be in one browser, and each has its own switch. */
const isLoud = () => document.querySelector("[data-loud]") !== null;
const settingName = () => (isLoud() ? "projector-sound" : "sound");
const isWanted = () => (localStorage.getItem(settingName()) ?? String(isLoud())) === "true";
/** A browser keeps a page silent until it has been pressed, and the switch says what is so. */
const isOn = () => isWanted() && speaker?.state === "running";

/** @param {string} name */
function play(name) {
  if (!speaker || !isOn()) return;
  for (const [pitch, at, length] of TUNES[name] ?? []) {
    const start = speaker.currentTime + at;
    const tone = speaker.createOscillator();
    const fade = speaker.createGain();
    tone.type = "triangle";
    tone.frequency.value = 440 * 2 ** (pitch / 12);
    fade.gain.setValueAtTime(VOLUME, start);
    fade.gain.exponentialRampToValueAtTime(VOLUME / 100, start + length);
    tone.connect(fade).connect(speaker.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

function showSwitch() {
  const button = document.getElementById("sound");
  button?.toggleAttribute("data-on", isOn());
  button?.setAttribute("aria-pressed", String(isOn()));
}

function wake() {
  if (!isWanted() || !("AudioContext" in window)) return;
  if (!speaker) speaker = new AudioContext();
  speaker.onstatechange = showSwitch;
  speaker.resume();
}

/** @param {number} left The milliseconds of the round. */
function tickDown(left) {
  const next = Math.min(TICKS, Math.ceil(left / 1000) - 1) * 1000;
  if (next <= 0) return;
  ticker = setTimeout(() => {
    if (!document.querySelector("[data-timed]")) return;
    play("tick");
    tickDown(next);
  }, left - next);
}

/** Called after each view that has a cue. */
export function followCue() {
  const cue = document.querySelector("[data-cue]")?.getAttribute("data-cue") ?? "";
  if (!speaker) wake();
  if (cue !== lastCue) play(cue.split("-")[0]);
  lastCue = cue;
  clearTimeout(ticker);
  tickDown(Number(document.querySelector("[data-timed] > [data-running]")?.getAttribute("data-left") ?? 0));
  showSwitch();
}

document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("#sound")) localStorage.setItem(settingName(), String(!isOn()));
  wake();
  showSwitch();
});
