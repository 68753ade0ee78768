// All the chance in the game: a seeded generator (Mulberry32), and fresh seeds for it.
// Saves and shared links depend on its exact sequence, so it must never change.

export const MAX_SEED = 2 ** 32 - 1;

/**
 * @param {number} position
 * @returns {{position: number, value: number}} the next position, and 32 random bits
 */
export function next(position) {
  const moved = (position + 0x6d2b79f5) >>> 0;
  let bits = Math.imul(moved ^ (moved >>> 15), moved | 1);
  bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
  return { position: moved, value: (bits ^ (bits >>> 14)) >>> 0 };
}

/**
 * One of `sides` equally likely faces, from 1.
 * @param {number} position
 * @param {number} sides
 * @returns {{position: number, value: number}}
 */
export function draw(position, sides) {
  const { position: moved, value } = next(position);
  // Values past the last whole multiple of `sides` would favour the low faces.
  if (value >= 2 ** 32 - (2 ** 32 % sides)) return draw(moved, sides);
  return { position: moved, value: 1 + (value % sides) };
}

/**
 * As `draw`, but it neither moves the dice on nor foretells them.
 * @param {number} position
 * @param {number} sides
 */
export function drawAside(position, sides) {
  return draw(next(position ^ 0x51ed270b).value, sides).value;
}

/**
 * A copy, in an order that the position alone decides.
 * @template T
 * @param {T[]} items
 * @param {number} position
 */
export function shuffled(items, position) {
  const left = [...items];
  return items.map((_, at) => left.splice(drawAside(position + at + 1, left.length) - 1, 1)[0]);
}

/** A seed short enough to read out to a class. */
export function freshSeed() {
  return 1 + Math.floor(Math.random() * 999_999);
}
