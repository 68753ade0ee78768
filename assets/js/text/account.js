// The account of a life, in sentences made from its real events.
// Its subject is always the life or the token, and a virtue or vice is always followed by a
// postposition, so that the Hindi never has to guess a gender.

/** @import { Step } from "../app/biography.js" */
/** @import { Life } from "../app/session.js" */
/** @import { Link, Stage, Table } from "../engine/types.js" */
/** @import { Values, Words } from "./words.js" */
import { linksTaken, outcomeOf, remedyAfter, spurnedGoal, stepsOf } from "../app/biography.js";
import { linkFrom, stageOf } from "../engine/table.js";
import { meaningOf, nameOf } from "./narration.js";
import { factsOf } from "./languages.js";
import { timesOf } from "./phrases.js";
import { firstGraphemes } from "./words.js";

const LONGEST_NAME = 40;
/** A quoted title that ends in its own mark needs no full stop. */
const STOP_AFTER_QUESTION = /([?!]”)[.।]/g;

/** @typedef {{heading: string, text: string, ground?: string}} Chapter */

/**
 * @param {Words} words
 * @param {Life} life
 */
export function tellLife(words, life) {
  const { table, state } = life.session;
  const steps = stepsOf(life);
  const { counters: { years }, turns } = state.players[life.player];
  const { ladders, snakes } = linksTaken(steps);
  const remedies = steps.flatMap((_, at) => remedyAfter(steps, at) ?? []);
  const taken = remedies.filter((remedy) => remedy === "taken").length;
  const tallies = Object.entries({
    years: table.rules.lifespan && years ? years : null,
    turns,
    virtues: ladders.filter(({ look }) => !look).length,
    vices: snakes.length,
    remedies: remedies.length ? `${taken}/${remedies.length}` : null,
  }).flatMap(([name, value]) =>
    value === null
      ? []
      : { label: words.t(`lives.tally-${name}`, { count: value }), value: words.number(value) }
  );
  /** @type {Chapter[]} */
  const chapters = [
    ...(isLife(table) ? byStage(words, table, steps) : [inBrief(words, table, steps)]),
    { heading: words.t("lives.how"), text: closing(words, life, steps) },
  ];
  return {
    lang: words.lang,
    title: titleOfLife(words, life),
    ending: words.t(`end.${outcomeOf(life)}`),
    tallies,
    chapters,
  };
}

/** @param {Table} table whether it is told as a life, age by age */
function isLife({ rules, board }) {
  return Boolean(rules.lifespan || (rules.throws && board.stages[0]?.age));
}

/**
 * @param {Words} words
 * @param {Pick<Life, "session" | "player">} life
 */
export function titleOfLife(words, { session: { table }, player }) {
  const kind = table.rules.race ? "race" : "life";
  const name = nameOf(words, table, player);
  if (name === words.t("play.you")) return words.t(`lives.${kind}`);
  return words.t(`lives.${kind}-of`, { name: firstGraphemes(name, LONGEST_NAME) });
}

/**
 * A chapter for each stage, which lasts until a higher one is reached, whatever the setbacks.
 * @param {Words} words
 * @param {Table} table
 * @param {Step[]} steps
 * @returns {Chapter[]}
 */
function byStage(words, table, steps) {
  const tellLink = linkTeller(words, table, steps);
  /** @type {Map<Stage | undefined, number[]>} */
  const stages = new Map();
  let furthest = 0;
  steps.forEach(({ from, landed }, at) => {
    furthest = Math.max(furthest, from, landed ?? 0);
    const stage = stageOf(table.board, Math.min(furthest, table.finishAbove ?? furthest));
    stages.set(stage, [...stages.get(stage) ?? [], at]);
  });
  let quiet = 0;
  return [...stages].map(([stage, within], chapter) => {
    const told = within.flatMap(tellLink);
    if (!told.length) {
      // The first square and the last have sentences of their own.
      const halts = within.filter((at) => at > 0 && at < steps.length - 1).map((at) => steps[at]);
      told.push(...quietYears(words, table, stage, halts, quiet++));
    }
    if (!chapter) told.unshift(beginning(words, table, steps[0]));
    const heading = words.pick(stage?.name) || words.t("lives.way");
    return {
      heading,
      ground: stage?.ground,
      text: told.join(" ").replace(STOP_AFTER_QUESTION, "$1"),
    };
  });
}

/**
 * @param {Words} words
 * @param {Table} table
 * @param {Step} first
 */
function beginning(words, { board, setup, start }, first) {
  if (setup.stage && start) return words.t("lives.joined", { square: start });
  const square = start || (first.landed ?? first.to);
  const title = words.pick(board.faces[square]?.title);
  return words.t(title ? "lives.born-into" : "lives.born", { square, title });
}

/**
 * @param {Words} words
 * @param {Table} table
 * @param {Stage | undefined} stage
 * @param {Step[]} halts
 * @param {number} order among the quiet chapters, so that no two in a row read alike
 */
function quietYears(words, { board }, stage, halts, order) {
  const halt = halts[Math.floor(halts.length / 2)];
  const title = words.pick(board.faces[halt?.to]?.title);
  const [opening, story] = stage?.age
    ? [`lives.quiet-${order % 3}`, `lives.halt-${order % 2}`]
    : ["lives.ageless", "lives.ageless-halt"];
  return [words.t(opening), ...(title ? [words.t(story, { title, years: halt.years })] : [])];
}

/**
 * @param {Words} words
 * @param {Table} table
 * @param {Step[]} steps
 * @returns {(at: number) => string[]} to be asked in order, as it remembers what it has said
 */
function linkTeller(words, table, steps) {
  const [named, missed] = [new Set(), new Set()];
  const firsts = { up: 0, down: 0 };
  const qualityOf = (/** @type {Link} */ link) => {
    const quality = nameOfLink(words, table, link, !named.has(link));
    named.add(link);
    return quality;
  };
  return (at) => {
    const { link, years, to } = steps[at];
    if (!link || remedyAfter(steps, at - 1) === "taken") return [];
    const way = to > link.from ? "up" : "down";
    const count = steps.slice(0, at + 1).filter((step) => step.link === link).length;
    const again = way === "down" && count > 2 ? "yet-again" : "again";
    const values = { quality: qualityOf(link), years, from: link.from, to };
    const key = `lives.${way}-${count > 1 ? again : firsts[way]++ % 3}`;
    const told = [words.t(key, { ...values, times: timesOf(words, count) })];
    const [remedy, cure] = [remedyAfter(steps, at), linkFrom(table.board, to + 1)];
    if (remedy && cure) {
      const miss = `missed-${missed.has(cure) ? "again" : missed.size % 3}`;
      const how = remedy === "missed" ? miss : remedy;
      if (remedy === "missed") missed.add(cure);
      const pips = steps[at + 1]?.pips;
      told.push(words.t(`lives.remedy-${how}`, { quality: qualityOf(cure), to: cure.to, pips }));
    }
    return told;
  };
}

/**
 * A name such as "Lobha, greed" is glossed the first time, where it is a foreign word.
 * @param {Words} words
 * @param {Table} table
 * @param {Link} link
 * @param {boolean} first
 */
function nameOfLink(words, table, link, first) {
  const [{ from, to, look }, text] = [link, meaningOf(table.board, link)];
  const [name, ...rest] = words.pick(text).split(", ");
  if (!name) return words.t(to > from ? `lives.${look ?? "ladder"}` : "lives.snake", { from });
  // Everyday Hindi nouns would change their ending before a postposition; quoted, they need not.
  if (!isLife(table)) return words.t("lives.virtue", { name: words.pick(text) });
  if (!first || !rest.length || factsOf(words.langOf(text)).script !== "Latn") return name;
  return words.t("lives.glossed", { name, gloss: rest.join(", ") });
}

/**
 * A race may meet the same snake a dozen times, so it is summed up and not told in order.
 * @param {Words} words
 * @param {Table} table
 * @param {Step[]} steps
 * @returns {Chapter}
 */
function inBrief(words, table, steps) {
  const { ladders, snakes } = linksTaken(steps);
  const count = table.setup.players.length;
  const summed = (/** @type {string} */ key, /** @type {Link[]} */ links) => {
    const qualities = [...new Set(links)].map((link) => {
      const name = nameOfLink(words, table, link, false);
      const times = links.filter((other) => other === link).length;
      return times > 1 ? words.t("lives.glossed", { name, gloss: timesOf(words, times) }) : name;
    });
    return links.length && words.t(key, { qualities: words.list(qualities) });
  };
  const [longest] = [...snakes].sort((a, b) => b.from - b.to - (a.from - a.to));
  const told = [
    words.t(count > 1 ? "lives.among" : "lives.alone", { count }),
    summed("lives.lifted", ladders),
    summed("lives.lowered", snakes),
    new Set(snakes).size > 1 && words.t("lives.longest", { from: longest.from, to: longest.to }),
  ];
  return { heading: words.t("lives.way"), text: told.filter(Boolean).join(" ") };
}

/**
 * @param {Words} words
 * @param {Life} life
 * @param {Step[]} steps
 */
function closing(words, life, steps) {
  const { table, state } = life.session;
  const { goal, squares } = table.board;
  const outcome = outcomeOf(life);
  const { square: to } = state.players[life.player];
  const { ladders, snakes } = linksTaken(steps);
  const last = steps[steps.length - 1];
  const countOf = (/** @type {(step: Step) => boolean} */ test) => steps.filter(test).length;
  const passes = countOf(({ path, to }) => goal < squares && path.includes(goal) && to !== goal);
  const bounces = countOf(({ from, path, landed }) =>
    landed !== null && from + path.length > squares
  );
  const spurning = steps.find((step) => spurnedGoal(table, step));
  // In a game of a few turns, or of one stage, meeting nothing is not worth a remark.
  const whole = !table.setup.stage && outcome !== "behind";
  /** @type {[unknown, string, Values?][]} */
  const sentences = [
    [whole && !ladders.length && table.board.ladders.length, "no-ladder"],
    [whole && !snakes.length && table.board.snakes.length, "no-snake"],
    ...["evicted", "blocked"].map((
      kind,
    ) => /** @type {[number, string]} */ ([countOf((step) => step.kind === kind), kind])),
    // A throw that is lost for another reason was not too big.
    [countOf(({ events }) => events.some((each) => each.type === "stayed" && !each.why)), "stayed"],
    [spurning, "spurned", { from: spurning?.from ?? 0 }],
    [passes, passes > 1 ? "passed-often" : "passed", { goal }],
    [bounces, "bounced"],
    [outcome === "moksha" && !table.rules.balance && last.spurned, "last-choice", {
      pips: last?.pips,
      spurned: last?.spurned ?? 0,
    }],
    [true, to ? `end-${outcome}` : "end-outside"],
  ];
  return sentences.filter(([holds]) => holds).map(([count, key, values]) =>
    words.t(`lives.${key}`, {
      times: typeof count === "number" ? timesOf(words, count) : "",
      from: last?.from,
      to,
      ...values,
    })
  ).join(" ");
}
