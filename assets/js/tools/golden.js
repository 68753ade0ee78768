// The `golden` command: each game's events as a session plays it, and as the simulator does.

/** @import { GameEvent, Table } from "../engine/types.js" */
/** @import { Request } from "./request.js" */
import { Session } from "../app/session.js";
import { computerAction } from "../engine/computer.js";
import { playOut } from "../engine/simulate.js";
import { request, requestedTable } from "./request.js";

/** @param {Table} table */
function bySession(table) {
  const session = new Session(table, "golden");
  while (!session.state.over) {
    session.play(computerAction(table, session.state, session.seat.computer ?? "plain"));
  }
  return session.turns.flat();
}

/** @param {Table} table */
function bySimulator(table) {
  /** @type {GameEvent[]} */
  const events = [];
  playOut(table, table.setup.seed, (step) => events.push(...step.events));
  return events;
}

const tables = /** @type {Request[]} */ (Reflect.get(request, "replays")).map(requestedTable);
// The simulator goes first, since it gives up on a game that never ends.
const logs = tables.map((table) => ({ simulator: bySimulator(table), engine: bySession(table) }));
console.log(JSON.stringify(logs));
