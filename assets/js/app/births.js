// One life after another: what the next inherits, the chain that they make, and each day's life.

/** @import { Catalogue } from "../engine/setup.js" */
/** @import { Life, Origin } from "./session.js" */
/** @import { Archive } from "./stored/archive.js" */
import { ledgerOf } from "./debts.js";
import { Session } from "./session.js";

/**
 * @param {Session} session
 * @returns {{players: Session["table"]["setup"]["players"], origin: Origin}}
 */
export function nextBirth(session) {
  const { table, state } = session;
  const players = table.setup.players.map(({ inherits: _, ...seat }, at) => {
    const left = table.modules.map((rule) => rule.bequeaths?.(table, state.players[at]));
    return { ...seat, inherits: Object.assign({}, ...left) };
  });
  if (!table.modules.some((rule) => rule.bequeaths)) return { players, origin: {} };
  return {
    players,
    origin: { after: session.id, owed: players.map((_, at) => ledgerOf(session, at).owed) },
  };
}

/**
 * The births since this player was last freed, as far as they are still kept.
 * @param {Archive} archive
 * @param {Life} life
 * @returns {Life[]} the first birth first
 */
export function chainOf(archive, life) {
  /** @type {Life[]} */
  const chain = [life];
  while (true) {
    const id = String(chain[0].session.origin.after);
    const saved = archive.get(id);
    if (!saved || saved.gone[life.player] || chain.some((each) => each.session.id === id)) break;
    const session = archive.open(saved);
    if (!session) break;
    const ending = session.state.players[life.player]?.ending;
    if (ending !== "fall" && ending !== "years" && ending !== "heaven") break;
    chain.unshift(session.lifeOf(life.player));
  }
  return chain;
}

/**
 * A game of its own, that waits at one of the choices of a life which stays as it was lived.
 * @param {Session} session
 * @param {number} turn
 * @param {string} id
 */
export function retryFrom({ table, actions, origin }, turn, id) {
  const retry = new Session({ ...table, setup: structuredClone(table.setup) }, id, {
    ...origin,
    retry: true,
  });
  for (const action of actions) if (retry.turns.length <= turn) retry.play(action);
  return retry;
}

/**
 * @param {Catalogue} catalogue
 * @returns the game that has a life a day, and is offered after a life on its board
 */
export function gameOfChoices({ games }) {
  return games.find(({ rules }) => rules.balance && rules.throws && !rules.race);
}

/**
 * @param {Archive} archive
 * @returns each day's first attempt, by its date
 */
export function firstAttempts(archive) {
  const attempts = archive.all()
    .filter((saved) => saved.setup.daily && !saved.origin.retry && !archive.isForeign(saved))
    // A game that forked is the first attempt under its first id.
    .sort((a, b) => b.id.length - a.id.length || Number(a.over) - Number(b.over));
  return new Map(attempts.map((saved) => [String(saved.setup.daily), saved]));
}
