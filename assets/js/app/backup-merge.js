// Adds what another device saved to what this one holds. Doing it twice adds nothing more.

/** @import { Backup } from "./backup-format.js" */
/** @import { Collection } from "./collection.js" */
/** @import { Games } from "./games.js" */
/** @import { Preferences } from "./preferences.js" */
/** @import { Saves } from "./saves.js" */
/** @import { Store } from "./store.js" */
import { MET } from "./collection.js";
import { LIVES } from "./lives.js";
import { agree } from "./saves.js";
import { SIDES } from "./sides.js";

/**
 * @param {Backup} backup
 * @param {{store: Store, games: Games, collection: Collection, preferences: Preferences}} device
 * @param {Saves} saves
 * @returns {{games: number, lives: number, entries: number}} how many of each were added
 */
export function mergeBackup(backup, { store, games, collection, preferences }, saves) {
  const countMet = () => store.load(MET)?.length ?? 0;
  const metBefore = countMet();
  collection.meet(backup.met);
  const entries = countMet() - metBefore;

  const sides = [...backup.sides];
  const adopted = backup.games.filter(({ session, slot }) => {
    const own = backup.sides.find(({ id }) => id === session.id);
    const kept = saves.adopt(session, slot);
    if (own && own.id !== session.id) sides.push({ ...own, id: session.id });
    return kept;
  });
  mergeSides(store, sides);
  const lives = mergeLives(store, backup.lives);
  preferences.adopt(backup.chosen);

  // The table is taken only by its own game further on, or when nothing is being played at it.
  const playing = games.controller.session;
  const next = adopted.find(({ session }) => session.id === playing.id) ??
    adopted.find(({ slot }) => slot === "game" && !playing.underWay);
  if (next) games.resume(next.session);
  return { games: adopted.length, lives, entries };
}

/**
 * @param {Store} store
 * @param {Backup["sides"]} arriving
 */
function mergeSides(store, arriving) {
  const byGame = new Map((store.load(SIDES) ?? []).map(({ id, sides }) => [id, sides]));
  for (const { id, sides } of arriving) {
    byGame.set(id, union(byGame.get(id) ?? [], sides, ({ player, card }) => `${player} ${card}`));
  }
  store.save(SIDES, [...byGame].map(([id, sides]) => ({ id, sides })));
}

/**
 * @param {Store} store
 * @param {Backup["lives"]} arriving
 */
function mergeLives(store, arriving) {
  const lives = new Map((store.load(LIVES) ?? []).map((life) => [life.id, life]));
  const before = lives.size;
  for (let life of arriving) {
    let held;
    // One game, played out differently on two devices, is two lives.
    while ((held = lives.get(life.id)) && !agree(held.game, life.game)) {
      const game = { ...life.game, id: `${life.game.id}+` };
      life = { ...life, game, id: `${game.id}-${life.player}` };
    }
    const sides = union(held?.sides ?? [], life.sides, ({ card }) => card);
    lives.set(life.id, { ...(held ?? life), sides });
  }
  store.save(LIVES, [...lives.values()]);
  return lives.size - before;
}

/**
 * @template T
 * @param {T[]} held wins where both have the same key
 * @param {T[]} arriving
 * @param {(item: T) => string} keyOf
 */
function union(held, arriving, keyOf) {
  const known = new Set(held.map(keyOf));
  return [...held, ...arriving.filter((item) => !known.has(keyOf(item)))];
}
