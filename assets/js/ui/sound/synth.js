// Every sound, made from oscillators and noise. Each plays into `out` from the time `at`.

import { next } from "../../rng.js";

/** @typedef {(out: AudioNode, at: number) => void} Sound */

const SA = 138.59;
/** Raga Bhupali, in just ratios: five notes and the octave. */
const RISING = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3, 2];
/** A tanpura's strings: the fifth, the tonic twice, and the tonic below. */
const STRINGS = [3 / 4, 1, 1, 1 / 2];
export const DRONE_CYCLE_SECONDS = 5;

/** @type {WeakMap<BaseAudioContext, AudioBuffer>} */
const noises = new WeakMap();

export const SOUNDS = /** @satisfies {Record<string, Sound>} */ ({
  rattle(out, at) {
    [0, 0.06, 0.11, 0.19, 0.29].forEach((delay, knock) => {
      noise(swell(out, at + delay, 0.7 - 0.08 * knock, 0.002, 0.05), at + delay, 0.06, [
        1900 + 450 * (knock % 3),
      ], 3);
    });
  },
  page(out, at) {
    noise(swell(out, at, 0.22, 0.07, 0.18), at, 0.26, [1400, 4200], 0.8);
  },
  ladder(out, at) {
    RISING.forEach((ratio, step) => pluck(out, at + step * 0.12, 2 * SA * ratio, 0.2, 0.7));
  },
  snake(out, at) {
    noise(swell(out, at, 0.26, 0.2, 1.1), at, 1.3, [7000, 3800], 1.4);
  },
  win(out, at) {
    [2, 3, 4].forEach((ratio, step) => pluck(out, at + step * 0.22, SA * ratio, 0.18, 2.6));
  },
  moksha(out, at) {
    [...RISING, ...RISING.slice(1).map((ratio) => 2 * ratio)].forEach((ratio, step) =>
      pluck(out, at + step * 0.16, 2 * SA * ratio, 0.12, 3)
    );
    tone(swell(out, at + 1.6, 0.1, 0.8, 5), at + 1.6, 6, 2 * SA, "sine");
  },
  fall(out, at) {
    [...RISING].reverse().forEach((ratio, step) =>
      pluck(out, at + step * 0.2, SA * ratio, 0.18, 1.4)
    );
    noise(swell(out, at, 0.16, 0.5, 1.8), at, 2.4, [2400, 300], 1);
  },
  end(out, at) {
    [2, 3 / 2, 1].forEach((ratio, step) => pluck(out, at + step * 0.3, SA * ratio, 0.2, 1.6));
  },
  drone(out, at) {
    STRINGS.forEach((ratio, string) => {
      const start = at + (string * DRONE_CYCLE_SECONDS) / (STRINGS.length + 1);
      // The filter opening as the note rings stands in for the bloom of the tanpura's bridge.
      const bloom = filter(swell(out, start, 0.05, 0.05, 9), "lowpass", start, 2.5, [500, 2200], 2);
      for (const detune of [0.999, 1.001]) tone(bloom, start, 9, SA * ratio * detune, "sawtooth");
    });
  },
});

/**
 * @param {AudioNode} out
 * @param {number} at
 * @param {number} pitch
 * @param {number} peak
 * @param {number} ring
 */
function pluck(out, at, pitch, peak, ring) {
  tone(swell(out, at, peak, 0.006, ring), at, ring, pitch, "triangle");
}

/**
 * @param {AudioNode} out
 * @param {number} at
 * @param {number} peak
 * @param {number} rise
 * @param {number} fade
 */
function swell(out, at, peak, rise, fade) {
  const node = new GainNode(out.context, { gain: 0 });
  node.gain.setValueAtTime(0, at).linearRampToValueAtTime(peak, at + rise)
    .exponentialRampToValueAtTime(peak / 200, at + rise + fade);
  node.connect(out);
  return node;
}

/**
 * @param {AudioNode} out
 * @param {BiquadFilterType} type
 * @param {number} at
 * @param {number} length
 * @param {number[]} sweep its first pitch, and its last if that differs
 * @param {number} Q
 */
function filter(out, type, at, length, [from, to = from], Q) {
  const node = new BiquadFilterNode(out.context, { type, Q, frequency: from });
  node.frequency.setValueAtTime(from, at).exponentialRampToValueAtTime(to, at + length);
  node.connect(out);
  return node;
}

/**
 * @param {AudioNode} out
 * @param {number} at
 * @param {number} length
 * @param {number} frequency
 * @param {OscillatorType} type
 */
function tone(out, at, length, frequency, type) {
  sound(new OscillatorNode(out.context, { type, frequency }), out, at, length);
}

/**
 * @param {AudioNode} out
 * @param {number} at
 * @param {number} length
 * @param {number[]} sweep
 * @param {number} Q
 */
function noise(out, at, length, sweep, Q) {
  const source = new AudioBufferSourceNode(out.context, {
    buffer: whiteNoise(out.context),
    loop: true,
  });
  sound(source, filter(out, "bandpass", at, length, sweep, Q), at, length);
}

/**
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} out
 * @param {number} at
 * @param {number} length
 */
function sound(source, out, at, length) {
  source.connect(out);
  source.start(at);
  source.stop(at + length);
}

/**
 * From a fixed seed of its own: sound never draws on the game's dice.
 * @param {BaseAudioContext} context
 */
function whiteNoise(context) {
  let buffer = noises.get(context);
  if (!buffer) {
    buffer = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
    const samples = buffer.getChannelData(0);
    for (let at = 0, bits = next(1); at < samples.length; at++, bits = next(bits.position)) {
      samples[at] = bits.value / 2 ** 31 - 1;
    }
    noises.set(context, buffer);
  }
  return buffer;
}
