// The `sim` command. Game n has the seed after game n - 1, so any one can be replayed on the page.

import { playOut, summarise } from "../engine/simulate.js";
import { request, requestedTable } from "./request.js";

const MS_BETWEEN_REPORTS = 3000;

const table = requestedTable(request);

function* outcomes() {
  const began = performance.now();
  let reported = began;
  for (let game = 0; game < request.games; game++) {
    yield playOut(table, (request.seed + game) >>> 0);
    const now = performance.now();
    if (now - reported < MS_BETWEEN_REPORTS) continue;
    reported = now;
    report(game + 1, (now - began) / 1000);
  }
}

/**
 * @param {number} played
 * @param {number} seconds
 */
function report(played, seconds) {
  const left = Math.ceil(seconds / played * (request.games - played));
  const [done, all, wait] = [played, request.games, left].map((n) => n.toLocaleString());
  console.error(`progress: Played ${done} of ${all} games; about ${wait} s to go.`);
}

console.log(JSON.stringify(summarise(table, outcomes())));
