// A music box in waltz time: fixed chords, and a melody that wanders over them and never repeats.
import { audio, strike } from "./synth.js";

const BEAT_SECONDS = 0.42;
const BEATS_IN_BAR = 6;
const CHORDS = [
  [57, 60, 64],
  [53, 57, 60],
  [55, 60, 64],
  [55, 59, 62],
  [57, 60, 64],
  [53, 57, 62],
  [52, 57, 59],
  [52, 56, 59],
];

/** @type {{output: GainNode, timer: number} | undefined} */
let playing;

/**
 * @param {AudioNode} output
 * @param {number[]} chord
 * @param {number} start
 */
function playBar(output, chord, start) {
  strike(output, { pitch: chord[0] - 12, at: start, ring: 3, volume: 0.07, wave: "triangle" });
  [0, 1, 2, 1, 2, 1].forEach((note, beat) => {
    const at = start + beat * BEAT_SECONDS;
    strike(output, { pitch: chord[note], at, ring: 1.4, volume: 0.03, wave: "sine" });
    if (beat % 3 && Math.random() < 0.6) return;
    const pitch = chord[Math.floor(Math.random() * chord.length)] + (Math.random() < 0.3 ? 24 : 12);
    strike(output, { pitch, at, ring: 2, volume: 0.045, wave: "sine" });
  });
}

/** @param {AudioContext} context */
function start(context) {
  const output = context.createGain();
  output.connect(context.destination);
  let bar = 0;
  let nextBarAt = 0;
  const schedule = () => {
    if (nextBarAt > context.currentTime + 1) return;
    nextBarAt = Math.max(nextBarAt, context.currentTime);
    playBar(output, CHORDS[bar++ % CHORDS.length], nextBarAt);
    nextBarAt += BEATS_IN_BAR * BEAT_SECONDS;
  };
  schedule();
  return { output, timer: setInterval(schedule, 400) };
}

/** Starts or stops the music to match the setting. A tab in the background is silent. */
export function followMusicSetting() {
  const context = document.documentElement.dataset.music === "on" && !document.hidden && audio();
  if (context) playing ??= start(context);
  else if (playing) {
    clearInterval(playing.timer);
    playing.output.disconnect();
    playing = undefined;
  }
}
