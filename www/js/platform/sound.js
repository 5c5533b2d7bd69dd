// Short synthesised sounds, and the buzz of a phone.

import { view } from "../core/loop.js";

/** @import { Cue, CueKind } from "../types.js" */

/**
 * One voice of a sound. Pitches are in semitones above A4, and times in seconds.
 * @typedef {object} Tone
 * @property {OscillatorType | "noise"} wave Noise is filtered round the pitch.
 * @property {number} pitch
 * @property {number} [to] Where the pitch slides.
 * @property {number} [at] When it begins.
 * @property {number} length
 * @property {number} gain Harsh waves sound louder, and get less.
 */

/** Each bean is a step up a pentatonic scale. */
const SCALE = [0, 2, 4, 7, 9];
/** A result's tune waits for the crash to die away. */
const AFTER_CRASH = 0.35;

/** @type {(wave: OscillatorType, gain: number, step: number, ...pitches: number[]) => Tone[]} */
const run = (wave, gain, step, ...pitches) =>
  pitches.map((pitch, index) => ({ wave, gain, pitch, at: index * step, length: 1.7 * step }));

/** Notes that lead to a held chord. @type {(wave: OscillatorType, gain: number, step: number, notes: number[], chord: number[]) => Tone[]} */
function fanfare(wave, gain, step, notes, chord) {
  const held = chord.map((pitch) => ({
    wave,
    gain: 0.6 * gain,
    pitch,
    at: notes.length * step,
    length: 0.9,
  }));
  return [...run(wave, gain, step, ...notes), ...held].map((tone) => ({
    ...tone,
    at: (tone.at ?? 0) + AFTER_CRASH,
  }));
}

/** @type {Record<CueKind, Tone[]>} */
const SOUNDS = {
  beat: run("triangle", 0.2, 0.06, 0),
  start: run("triangle", 0.2, 0.1, 12),
  // A crunch, and a gulp.
  eat: [
    { wave: "noise", pitch: 26, to: 14, length: 0.05, gain: 0.3 },
    { wave: "sine", pitch: -5, to: 12, at: 0.02, length: 0.13, gain: 0.3 },
  ],
  // A whistle for the bean's flight, and a groan as the rival stretches.
  feed: [
    { wave: "sine", pitch: 14, to: 26, at: 0.1, length: 0.28, gain: 0.05 },
    { wave: "triangle", pitch: -22, to: -10, at: 0.42, length: 0.26, gain: 0.24 },
  ],
  "bean-moved": [],
  portal: [{ wave: "sine", pitch: -12, to: 24, length: 0.2, gain: 0.18 }],
  crossing: run("triangle", 0.2, 0.03, -12, -7),
  rubble: [{ wave: "noise", pitch: -8, to: -30, at: 0.12, length: 0.35, gain: 0.9 }],
  // A thud, and the air going out.
  death: [
    { wave: "noise", pitch: 10, to: -20, length: 0.2, gain: 0.6 },
    { wave: "sine", pitch: -14, to: -40, length: 0.25, gain: 0.4 },
    { wave: "sawtooth", pitch: -2, to: -24, at: 0.08, length: 0.4, gain: 0.05 },
  ],
  win: fanfare("triangle", 0.2, 0.11, [3, 7, 10], [15]),
  loss: fanfare("triangle", 0.2, 0.2, [-5, -6], [-7]),
  best: fanfare("square", 0.06, 0.06, [3, 7, 10, 15, 19, 22], [15, 22, 27]),
  gold: fanfare("sine", 0.22, 0.15, [19, 22, 27], [22, 27, 31, 34]),
  beaten: fanfare("sawtooth", 0.06, 0.12, [-2, -2, -2, 3, -2], [-5, 3, 7]),
  finale: fanfare(
    "triangle",
    0.2,
    0.16,
    [3, 7, 10, 15, 12, 8, 12, 17, 14, 10, 14],
    [3, 10, 15, 19],
  ),
};

/** In ms, on and off by turns. @type {Partial<Record<CueKind, number[]>>} */
const BUZZES = { eat: [12], death: [70, 40, 110] };

/** @type {{ context: AudioContext, output: AudioNode, noise: AudioBuffer } | undefined} */
let audio;

function openAudio() {
  const context = new AudioContext();
  const { sampleRate } = context;
  const noise = new AudioBuffer({ length: sampleRate / 2, sampleRate });
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
    0,
  );
  // Four snakes can crash at once, which would otherwise clip.
  const output = new DynamicsCompressorNode(context, { threshold: -6, knee: 6 });
  output.connect(context.destination);
  return { context, output, noise };
}

/** Browsers allow sound only after a gesture, and a muted page has no use for a context. */
export function unlockSound() {
  if (view.settings.sound === "off" || audio?.context.state === "running") return;
  audio ??= openAudio();
  audio.context.resume().catch(() => undefined);
}

/** @type {(open: NonNullable<typeof audio>, tone: Tone, shift: number) => void} */
function playTone({ context, output, noise }, tone, shift) {
  const { wave, pitch, to = pitch, at = 0, length, gain } = tone;
  const [start, end] = [at, at + length].map((time) => context.currentTime + time);
  const hertz = (/** @type {number} */ semitones) => 440 * 2 ** ((semitones + shift) / 12);
  const source =
    wave === "noise"
      ? new AudioBufferSourceNode(context, { buffer: noise })
      : new OscillatorNode(context, { type: wave });
  const voice =
    "frequency" in source ? source : new BiquadFilterNode(context, { type: "bandpass" });
  if (voice !== source) source.connect(voice);
  voice.frequency.setValueAtTime(hertz(pitch), start).exponentialRampToValueAtTime(hertz(to), end);
  const envelope = new GainNode(context, { gain: 0 });
  // The ear hears the square of a gain as about even steps.
  const peak = gain * (view.settings.volume / 80) ** 2;
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(peak, start + 0.008);
  envelope.gain.exponentialRampToValueAtTime(peak / 100, end);
  voice.connect(envelope).connect(output);
  source.start(start);
  source.stop(end);
}

/** @param {Pick<Cue, "kind" | "seat" | "count">} cue */
export function playSound({ kind, seat, count }) {
  const { sound, volume } = view.settings;
  // The clock of a suspended context stands still, so its cues would all fire at once later.
  if (audio?.context.state !== "running" || sound === "off" || volume === 0) return;
  const shift = kind === "eat" ? SCALE[count % SCALE.length] - 5 * seat : 0;
  for (const tone of SOUNDS[kind]) playTone(audio, tone, shift);
}

export const canVibrate = "vibrate" in navigator;

/** A phone buzzes only for a snake that is steered on it. @param {Cue} cue */
export function vibrate({ kind, seat }) {
  const { settings, device, board } = view;
  const isFelt = settings.vibration === "on" && device === "touch" && board.seats[seat]?.isHere;
  const pattern = BUZZES[kind];
  if (canVibrate && isFelt && pattern) navigator.vibrate(pattern);
}
