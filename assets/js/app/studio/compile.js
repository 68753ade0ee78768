// A draft as the data that a page plays, just as the generator would make it from the same rows.

/** @import { Book, Card } from "../book.js" */
/** @import { Board, Game } from "../../engine/types.js" */
/** @import { Draft, Kit, Row } from "./draft.js" */
import { setUp } from "../../engine/setup.js";
import { isPhoto, rowsOf, tidy } from "./draft.js";

/**
 * A snake or ladder that cannot be is left out; `faultsOf` tells of it.
 * @param {Draft} draft
 * @param {Kit} kit
 */
export function catalogueOf(draft, kit) {
  const { squares, columns, rules, lang } = draft;
  const rows = rowsOf(draft);
  const links = rows.flatMap(([from, { to }]) =>
    to === undefined || to > squares || from === squares ? [] : { from, to }
  );
  const faces = rows.flatMap(([square, row]) => {
    const symbol = isPhoto(row.picture) ? row.picture : sceneOf(kit, row.picture)?.[0];
    const told = tidy(row.title ?? "") || tidy(row.story ?? "");
    const onlyAsks = (!told && isQuiz(row)) || undefined;
    const face = { title: textOf(draft, row.title), emoji: row.emoji, symbol, onlyAsks };
    return symbol || row.emoji || told || tidy(row.question ?? "") ? [[square, face]] : [];
  });
  const quizzes = rows.flatMap(([square, row]) => isQuiz(row) ? square : []);
  const title = textOf(draft, draft.title) ?? kit.game.title;
  /** @type {Board} */
  const board = {
    ...kit.board,
    title,
    squares,
    columns,
    goal: squares,
    ladders: links.filter(({ from, to }) => to > from),
    snakes: links.filter(({ from, to }) => to < from),
    ...quizzes.length > 0 && { quizzes },
    faces: Object.fromEntries(faces),
  };
  /** @type {Game} */
  const game = {
    ...kit.game,
    title,
    summary: textOf(draft, draft.summary) ?? null,
    languages: [lang],
    rules: {
      ...kit.game.rules,
      tops: rules.top ?? kit.game.rules.tops,
      meeting: rules.meeting ?? kit.game.rules.meeting,
      enterOn: rules["enter-on"] ?? null,
      againOn: rules["again-on"] ?? null,
      rightAnswers: rules["right-answers"] ?? null,
    },
  };
  return { project: draft.id, games: [game], boards: { [board.id]: board }, hasCodex: false };
}

/**
 * @param {Draft} draft
 * @param {Kit} kit
 */
export function tableOf(draft, kit) {
  return setUp(catalogueOf(draft, kit), { seed: 0, players: draft.players });
}

/**
 * @param {Draft} draft
 * @param {Kit} kit
 * @param {Book} ours which describes our pictures
 * @returns {Book}
 */
export function bookOf(draft, kit, ours) {
  /** @type {(row: Row) => Card} */
  const cardOf = (row) => {
    const [ask, answer] = [textOf(draft, row.question), textOf(draft, row.answer)];
    const others = new Set(row.wrong?.map(tidy));
    others.delete(tidy(row.answer ?? ""));
    const wrong = [...others].filter(Boolean).map((each) => ({ [draft.lang]: each }));
    return {
      moment: textOf(draft, row.story),
      ...ask && answer ? { quiz: { ask, answer, wrong } } : { question: ask },
      description: descriptionOf(kit, ours, row.picture),
      voices: [],
      sources: [],
      people: [],
      entries: [],
    };
  };
  const cards = Object.fromEntries(rowsOf(draft).map(([square, row]) => [square, cardOf(row)]));
  const { id } = kit.game;
  return {
    cards: { [id]: cards },
    codex: {},
    dilemmas: { [id]: {} },
    romanised: {},
    games: { [id]: {} },
  };
}

/**
 * @param {Kit} kit
 * @param {string | undefined} name
 */
export function sceneOf({ scenes }, name = "") {
  return Object.hasOwn(scenes, name) ? scenes[name] : undefined;
}

/**
 * @param {Kit} kit
 * @param {Book} ours
 * @param {string | undefined} name of a scene
 */
export function descriptionOf(kit, ours, name) {
  const [, board = "", card = ""] = sceneOf(kit, name) ?? [];
  return ours.cards[board]?.[card]?.description;
}

/** @param {Row} row */
export function isQuiz({ question = "", answer = "" }) {
  return Boolean(tidy(question) && tidy(answer));
}

/**
 * @param {Draft} draft
 * @param {string | undefined} typed
 */
function textOf({ lang }, typed = "") {
  return tidy(typed) ? { [lang]: tidy(typed) } : undefined;
}
