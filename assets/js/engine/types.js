// The shapes of the engine's data. Boards and games come from moksha_build/emit/payload.py.

/** @typedef {"en" | "hi"} Language */
/** @typedef {{en?: string, hi?: string}} Text */
/** @typedef {"exact" | "fall" | "bounce"} Top */
/** @typedef {"moksha" | "fall" | "years" | "won" | "stage"} Ending */
/** @typedef {"plain" | "wise"} Computer */

/**
 * A ladder or a snake.
 * @typedef {object} Link
 * @property {number} from
 * @property {number} to
 * @property {Text} [name]
 * @property {boolean} [remedy] it ends one square below the ladder that heals it
 * @property {string} [colour]
 * @property {[number, number][]} [route]
 */

/** @typedef {{id: string, last: number, age: number | null, ground: string, name: Text}} Stage */
/** @typedef {{title?: Text, emoji?: string, symbol?: string, cell?: number}} Face */

/**
 * @typedef {object} Board
 * @property {string} id
 * @property {Text} title
 * @property {number} squares
 * @property {number} columns
 * @property {number} goal
 * @property {"cloth" | "lithograph"} look
 * @property {Link[]} ladders
 * @property {Link[]} snakes
 * @property {Stage[]} stages
 * @property {Record<string, Face | undefined>} faces by card id
 */

/**
 * @typedef {object} Rules
 * @property {number} start
 * @property {Top[]} tops
 * @property {"share" | "evict" | "block"} meeting
 * @property {boolean} race
 * @property {number | null} choiceFrom
 * @property {number | null} lifespan
 * @property {number | null} twoDiceAbove
 * @property {boolean} coin
 * @property {number} minPlayers
 * @property {number} maxPlayers
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} board
 * @property {Text} title
 * @property {Text | null} summary
 * @property {Language[]} languages
 * @property {"snakes" | "arrows" | "tails"} falls
 * @property {Rules} rules
 * @property {Partial<Record<Top, string[][]>>} ranks the solver's order of the pips, by square
 *   from `choiceFrom`, then by years
 */

/** @typedef {{name: string, computer: Computer | null}} Seat */

/**
 * Everything chosen before the first throw.
 * @typedef {object} Setup
 * @property {string} game
 * @property {string} board
 * @property {number} seed
 * @property {Top} top
 * @property {boolean} addDice
 * @property {string | null} stage the one stage that a lesson-length game is played over
 * @property {Seat[]} players
 */

/**
 * A game laid out for play: its board, rules and options, with look-ups by square.
 * @typedef {object} Table
 * @property {Game} game
 * @property {Board} board
 * @property {Rules} rules
 * @property {Setup} setup
 * @property {number} start
 * @property {number | null} finishAbove
 * @property {number[]} leadsTo
 * @property {(number | null)[]} ages
 */

/**
 * @typedef {object} Player
 * @property {number} square 0 is off the board
 * @property {number} years
 * @property {number} turns
 * @property {number[]} thrown the last throw
 * @property {Ending | null} ending
 */

/**
 * @typedef {object} State
 * @property {number} dice the generator's position
 * @property {number} current
 * @property {number[] | null} choosing
 * @property {boolean} over
 * @property {number | null} winner
 * @property {Player[]} players
 */

/**
 * @typedef {{type: "roll", dice?: number[]}
 *   | {type: "choose", index: number}
 *   | {type: "jump", square: number}} Action
 */

/**
 * @typedef {{player: number} & (
 *   {type: "tossed"}
 *   | {type: "rolled", dice: number[], offered: boolean}
 *   | {type: "chose", pips: number}
 *   | {type: "walked", from: number, path: number[]}
 *   | {type: "landed", square: number}
 *   | {type: "climbed" | "slid", from: number, to: number}
 *   | {type: "stayed", square: number, needs: number}
 *   | {type: "blocked", by: number, square: number, back: number}
 *   | {type: "evicted", by: number, square: number, back: number}
 *   | {type: "placed", square: number}
 *   | {type: "aged", years: number}
 *   | {type: "ended", ending: Ending, square: number, years: number}
 * )} GameEvent
 */

/** @typedef {{state: State, events: GameEvent[]}} Step */
