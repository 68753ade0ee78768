// The sequences were worked out apart from rng.js, in unsigned 32-bit arithmetic in Python and C.

import assert from "node:assert/strict";
import { test } from "node:test";
import { draw, freshSeed, MAX_SEED, next } from "../../assets/js/rng.js";

const KNOWN = [
  [0, [1144304738, 1416247, 958946056, 627933444], "3251166341342431"],
  [1, [2693262067, 11749833, 2265367787, 4213581821], "2466431556136355"],
  [42, [2581720956, 1925393290, 3661312704, 2876485805], "1516145614422321"],
  [MAX_SEED, [3850105811, 813802916, 3073704848, 4054706436], "6331264664631621"],
];

function sequence(position, length, step) {
  return Array.from({ length }, () => {
    const drawn = step(position);
    position = drawn.position;
    return drawn.value;
  });
}

const die = (position) => draw(position, 6);

test("a seed gives the known bits and the known throws", () => {
  for (const [seed, bits, throws] of KNOWN) {
    assert.deepEqual(sequence(seed, bits.length, next), bits);
    assert.equal(sequence(seed, throws.length, die).join(""), throws);
  }
});

test("bits that would favour the low faces are drawn again", () => {
  // With this many sides, anything from 2,500,000,000 up is unfair: so is seed 1's first value.
  assert.equal(draw(1, 2_500_000_000).value, 1 + 11749833);
});

test("the first two throws of neighbouring seeds are fair and independent", () => {
  const counts = new Array(36).fill(0);
  for (let seed = 0; seed < 36_000; seed++) {
    const [first, second] = sequence(seed, 2, die);
    counts[6 * (first - 1) + second - 1]++;
  }
  const chiSquared = counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  assert.ok(chiSquared < 66.6, `${chiSquared} is past the 99.9th percentile for 35 degrees`);
});

test("fresh seeds vary, and are short enough to read out", () => {
  const seeds = Array.from({ length: 100 }, freshSeed);
  assert.ok(seeds.every((seed) => /^[1-9]\d{0,5}$/.test(String(seed))));
  assert.ok(new Set(seeds).size > 90);
});
