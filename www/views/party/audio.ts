/** The sounds of a round, made on the spot. */

import type { Goal } from "../../solver/types.js";

let context: AudioContext | undefined;

/** A browser lets sound begin only in answer to a press, so this is called from one. */
export function wake(): void {
  context ??= new AudioContext();
  context.resume().catch(() => {});
}

/** Lets `source` ring from `delay` seconds on, dying away over `seconds`. */
function ring(source: AudioScheduledSourceNode, volume: number, seconds: number, delay = 0): void {
  const { currentTime, destination } = source.context;
  const [start, end] = [currentTime + delay, currentTime + delay + seconds];
  const fader = new GainNode(source.context);
  fader.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, end);
  source.connect(fader).connect(destination);
  source.start(start);
  source.stop(end);
}

/** Sounds that are asked for while it sleeps would all come at once when it wakes. */
function awake(): AudioContext | undefined {
  return context?.state === "running" && !document.hidden ? context : undefined;
}

export function tick(): void {
  const audio = awake();
  if (audio) ring(new OscillatorNode(audio, { type: "square", frequency: 1100 }), 0.06, 0.04);
}

/** A bang where the hidden number loses, and a rising chord where it wins. */
export function hit(goal: Goal): void {
  const audio = awake();
  if (!audio) return;
  navigator.vibrate?.(goal === "avoid" ? [300, 60, 200] : [60, 60, 60]);
  if (goal === "find") {
    for (const [note, frequency] of [523, 659, 784, 1047].entries())
      ring(new OscillatorNode(audio, { type: "triangle", frequency }), 0.3, 0.6, 0.09 * note);
    return;
  }
  // Noise played slowly is a rumble, which a phone's speaker can still make.
  const buffer = audio.createBuffer(1, audio.sampleRate / 4, audio.sampleRate);
  const noise = Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1);
  buffer.copyToChannel(noise, 0);
  ring(new AudioBufferSourceNode(audio, { buffer, playbackRate: 0.08 }), 0.7, 1.4);
}
