import { audio, strike } from "./synth.js";

/**
 * Pitches are MIDI numbers, played `step` seconds apart.
 * @satisfies {Record<string, {pitches: number[], step: number, ring: number, volume: number, wave: OscillatorType}>}
 */
const SOUNDS = {
  key: { pitches: [74], step: 0, ring: 0.06, volume: 0.09, wave: "triangle" },
  refusal: { pitches: [50, 46], step: 0.09, ring: 0.16, volume: 0.07, wave: "sawtooth" },
  reveal: { pitches: [60, 67, 76], step: 0.09, ring: 0.35, volume: 0.13, wave: "sine" },
  rival: { pitches: [88, 83], step: 0.12, ring: 0.6, volume: 0.12, wave: "sine" },
  start: { pitches: [67, 67, 74], step: 0.12, ring: 0.3, volume: 0.15, wave: "triangle" },
  tick: { pitches: [93], step: 0, ring: 0.07, volume: 0.04, wave: "square" },
  victory: { pitches: [72, 76, 79, 84, 79, 84, 88, 91], step: 0.09, ring: 0.8, volume: 0.14, wave: "triangle" },
  defeat: { pitches: [64, 62, 59, 52], step: 0.22, ring: 0.7, volume: 0.16, wave: "triangle" },
};

/**
 * @param {keyof typeof SOUNDS} name
 * @param {string} [marks] For a reveal: a note per tile, higher for a better mark.
 */
export function playSound(name, marks) {
  const context = document.documentElement.dataset.sound === "on" && audio();
  if (!context) return;
  const { pitches, step, ...voice } = SOUNDS[name];
  const tune = marks ? [...marks].map((mark) => pitches[Number(mark)]) : pitches;
  tune.forEach((pitch, beat) => strike(context.destination, { ...voice, pitch, at: context.currentTime + beat * step }));
}
