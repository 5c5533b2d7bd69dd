// Short synthesised cues, with a voice for each seat.

import { onChange, view } from "./game.js";
import { isRushing } from "./screen/effects.js";
import { settings } from "./settings.js";

/** @import { GameEvent } from "./core.js" */

/** @type {OscillatorType[]} */
const VOICES = ["triangle", "square", "sine", "sawtooth"];
/** The harsher waves sound louder, so they get less. Four at once stay well below clipping. */
const LOUDNESS = [0.16, 0.05, 0.16, 0.06];
/** Semitones: each bean is a step up a pentatonic scale. */
const SCALE = [0, 2, 4, 7, 9];

/** @type {AudioContext | undefined} */
let audio;

/**
 * @param {number} seat
 * @param {number[]} notes In semitones above A4, one after another.
 * @param {number} length Of each note, in seconds.
 * @param {number} [delay]
 */
function play(seat, notes, length, delay = 0) {
  if (!audio) return;
  for (const [index, note] of notes.entries()) {
    const start = audio.currentTime + delay + index * length * 0.6;
    const frequency = 440 * 2 ** (note / 12);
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

/** @param {GameEvent} event */
function cue({ event, data }) {
  if (event === "eat") {
    const note = SCALE[data.eaten % SCALE.length] - 3 * data.seat;
    play(data.seat, [note, note + 7], 0.11);
  } else if (event === "death") {
    play(data.seat, [-10, -14, -19, -26], 0.16);
  } else if (event === "over" && view.state.outcome === "won") {
    play(0, [3, 7, 10, 15, 15], 0.2, 0.35);
  } else if (event === "start") {
    play(0, [12], 0.18);
  }
}

export function playSounds() {
  // Browsers allow sound only after a gesture, and a muted page has no use for a context.
  const wake = () => {
    if (settings.sound === "off" || !window.AudioContext) return;
    audio ??= new AudioContext();
    audio.resume().catch(() => undefined);
  };
  for (const gesture of ["keydown", "click", "touchend"]) addEventListener(gesture, wake);

  let beat = 0;
  onChange((events) => {
    const countdown = "countdown" in view ? view.countdown : 0;
    const isNewBeat = countdown > 0 && countdown !== beat;
    beat = countdown;
    if (settings.sound === "off" || isRushing(view)) return;
    if (isNewBeat) play(0, [0], 0.1);
    // One frame can hold many ticks, whose cues would add up.
    events.slice(-6).forEach(cue);
  });
}
