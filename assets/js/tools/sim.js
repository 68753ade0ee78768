// The `sim` command. Game n has the seed after game n - 1, so any one can be replayed on the page.

import { playOut, summarise } from "../engine/simulate.js";
import { request, requestedTable } from "./request.js";

const table = requestedTable(request);

function* outcomes() {
  for (let game = 0; game < request.games; game++) {
    yield playOut(table, (request.seed + game) >>> 0);
  }
}

console.log(JSON.stringify(summarise(table, outcomes())));
