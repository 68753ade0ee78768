// Every kind of rule. They are asked in this order, and their sentences are told in it.

import { addedDice } from "./added-dice.js";
import { again } from "./again.js";
import { backToStart } from "./back-to-start.js";
import { balance } from "./balance.js";
import { goal, links, playOn, start } from "./basics.js";
import { choiceOfDice } from "./choice-of-dice.js";
import { coin } from "./coin.js";
import { daily } from "./daily.js";
import { die } from "./die.js";
import { enterOn } from "./enter-on.js";
import { lesson } from "./lesson.js";
import { linkOnThrow } from "./link-on-throw.js";
import { block, evict } from "./meeting.js";
import { onlyOn } from "./only-on.js";
import { paths } from "./paths.js";
import { pastTheEnd } from "./past-the-end.js";
import { quiz } from "./quiz.js";
import { reach } from "./reach.js";
import { throws } from "./throws.js";
import { top } from "./top.js";
import { turnBack } from "./turn-back.js";
import { years } from "./years.js";

const LISTED = [
  coin,
  start,
  addedDice,
  choiceOfDice,
  again,
  balance,
  paths,
  enterOn,
  onlyOn,
  die,
  links,
  linkOnThrow,
  quiz,
  backToStart,
  turnBack,
  evict,
  block,
  goal,
  reach,
  pastTheEnd,
  top,
  years,
  throws,
  lesson,
  playOn,
  daily,
];

// Given one shape, the modules are asked far sooner: a game asks each of them several times a turn.
const SILENT = Object.fromEntries(LISTED.flatMap(Object.keys).map((say) => [say, undefined]));

/** @type {import("../types.js").Rule[]} */
export const RULES = LISTED.map((rule) => ({ ...SILENT, ...rule }));
