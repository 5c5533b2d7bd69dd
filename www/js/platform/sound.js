// Short synthesised cues, with a voice for each seat.

import { view } from "../core/loop.js";

/** @import { Cue, CueKind } from "../types.js" */

/** @type {OscillatorType[]} */
const VOICES = ["triangle", "square", "sine", "sawtooth"];
/** The harsher waves sound louder, so they get less. Four at once stay well below clipping. */
const LOUDNESS = [0.16, 0.05, 0.16, 0.06];
/** Semitones: each bean is a step up a pentatonic scale. */
const SCALE = [0, 2, 4, 7, 9];

/**
 * Notes in semitones above A4, the seconds that each lasts, and those before the first.
 * @type {Record<CueKind, [notes: number[], length: number, delay?: number]>}
 */
const TUNES = {
  beat: [[0], 0.1],
  start: [[12], 0.18],
  eat: [[0, 7], 0.11],
  feed: [[], 0],
  "bean-moved": [[], 0],
  portal: [[-5, 2, 9, 16], 0.05],
  crossing: [[-12, -7], 0.04],
  rubble: [[-27, -33], 0.14, 0.12],
  death: [[-10, -14, -19, -26], 0.16],
  win: [[3, 7, 10, 15, 15], 0.2, 0.35],
};

/** @type {AudioContext | undefined} */
let audio;

/** Browsers allow sound only after a gesture, and a muted page has no use for a context. */
export function unlockSound() {
  if (view.settings.sound === "off" || audio?.state === "running") return;
  audio ??= new AudioContext();
  audio.resume().catch(() => undefined);
}

/** @param {Cue} cue */
export function playSound({ kind, seat, count }) {
  // The clock of a suspended context stands still, so its cues would all fire at once later.
  if (audio?.state !== "running" || view.settings.sound === "off") return;
  const [notes, length, delay = 0] = TUNES[kind];
  const shift = kind === "eat" ? SCALE[count % SCALE.length] - 3 * seat : 0;
  for (const [index, note] of notes.entries()) {
    const start = audio.currentTime + delay + index * length * 0.6;
    const frequency = 440 * 2 ** ((note + shift) / 12);
    const oscillator = new OscillatorNode(audio, { type: VOICES[seat], frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(LOUDNESS[seat], start + 0.008);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
    oscillator.connect(envelope).connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(start + length);
  }
}
