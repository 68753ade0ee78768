// The shapes of the engine's data. Those of the content are written from moksha_build/model.

/** @typedef {import("./content-types.js").Board & {finishAbove?: number}} Board */
/** @typedef {import("./content-types.js").Face} Face */
/** @typedef {import("./content-types.js").Game} Game */
/** @typedef {import("./content-types.js").Language} Language */
/** @typedef {import("./content-types.js").Link} Link */
/** @typedef {import("./content-types.js").Rules} Rules */
/** @typedef {import("./content-types.js").Stage} Stage */
/** @typedef {import("./content-types.js").Text} Text */
/** @typedef {import("./content-types.js").Top} Top */

/** @typedef {"moksha" | "fall" | "years" | "won" | "stage" | "heaven" | "lived"} Ending */
/** @typedef {"plain" | "wise"} Computer */
/** @typedef {Record<string, number>} Counters What the rules keep count of, by name. */
/** @typedef {{name: string, computer: Computer | null, inherits?: Counters, path?: string}} Seat */

/**
 * Everything chosen before the first throw.
 * @typedef {object} Setup
 * @property {string} game
 * @property {string} board
 * @property {number} seed
 * @property {Top} top
 * @property {boolean} addDice
 * @property {string | null} stage the one stage that a lesson-length game is played over
 * @property {string} [daily] the date whose life this is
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
 * @property {number[]} leadsTo where a landing on each square comes to rest
 * @property {{faces: number[], weights: number[], total: number}} die
 * @property {number} longestMove
 * @property {Rule[]} modules the rules that apply
 */

/**
 * @typedef {object} Player
 * @property {number} square 0 is off the board
 * @property {Counters} counters
 * @property {string} [path] the school that they live by
 * @property {number} turns
 * @property {number[]} thrown the last throw
 * @property {Ending | null} ending
 */

/**
 * @typedef {object} State
 * @property {number} dice the generator's position
 * @property {number} current
 * @property {Choice | null} choice one that waits for the current player
 * @property {boolean} over
 * @property {number | null} winner
 * @property {Player[]} players
 */

/**
 * @typedef {object} Offer
 * @property {string} id "count" is the throw as it fell
 * @property {number} pips
 * @property {number} steps
 * @property {number} [earns] what it adds to the balance
 * @property {number} [foot] of the ladder whose dilemma it answers
 * @property {boolean} [right] how the question where it lands was answered
 */

/** @typedef {{squares: number[], ending: Ending, open: boolean}} Aim What a player is making for. */
/**
 * @typedef {object} Choice
 * @property {string} kind
 * @property {Offer[]} options of a "quiz", the right answer and then the wrong
 * @property {number} [from] where the move began, if the token has already walked
 */

/**
 * @typedef {{type: "walked", from: number, path: number[]}
 *   | {type: "climbed" | "slid", from: number, to: number}
 *   | {type: "stayed", square: number, needs: number, why?: string}
 *   | {type: "returned", back: number}} Leg
 */

/**
 * Where an offer leads.
 * @typedef {object} Route
 * @property {Leg[]} legs what happens on the way
 * @property {number | null} landed null for a fall or a lost throw
 * @property {number} rest after any snake or ladder there
 * @property {Ending} [ending]
 * @property {Counters} [counters] those that it changes
 */

/**
 * A move just made, for the rules to act on.
 * @typedef {object} Move
 * @property {Player} mover
 * @property {number} from
 * @property {Offer} offer
 * @property {Route} route
 * @property {boolean} arrived false if the token landed nowhere, or was barred
 * @property {boolean} again the same player throws next
 */

/** @typedef {{name: string, least: number, most: number, drawn?: boolean}} Track A counter that players watch. */

/**
 * A counter that goes up by one at every throw, and at its most ends a life that it does not spare.
 * @typedef {{name: string, most: number, spares: (player: Player) => boolean}} Clock
 */

/**
 * One line of the rules, as a message.
 * @typedef {object} Sentence
 * @property {string} key
 * @property {Record<string, number | number[]>} [values]
 * @property {string} [replaces] the key of the line that it stands in for, or without which it goes
 * @property {boolean} [onPaper] the page would see to this itself
 * @property {boolean} [urgent] taught whenever it holds, and not only the first time
 */

/** @typedef {(Sentence | false | null | undefined | 0)[]} Sentences */

/**
 * A kind of rule: the parts of a game that it has a say in. Where one answer is wanted, the first
 * rule to give one decides.
 * @typedef {object} Rule
 * @property {(game: Game, board: Board, wish: Partial<Omit<Setup, "players">>, players: Seat[]) => Partial<Setup>} [options]
 *   its part of the setup; asked of every rule, and throws a RangeError for what cannot be had
 * @property {(table: Table) => boolean} [applies]
 * @property {(table: Table) => void} [lay]
 * @property {(table: Table) => Counters | undefined} [counters] at birth
 * @property {(table: Table) => Track[]} [tracks]
 * @property {(table: Table, counters: Counters) => Counters} [gist] less what cannot affect the odds
 * @property {(table: Table) => Clock} [clock]
 * @property {(table: Table, step: Step) => void} [begin]
 * @property {(table: Table, player: Player) => void} [placed] after a jump
 * @property {(table: Table, player: Player) => number | undefined} [dice] how many are thrown
 * @property {number} [draws] how many dice are drawn at every throw, used or not
 * @property {(table: Table, player: Player, aim: Aim) => Aim} [aim]
 * @property {(table: Table, player: Player) => Counters | undefined} [bequeaths] to the next birth
 * @property {(table: Table, player: Player, offer: Offer) => number[]} [habit]
 *   how much the plain computer likes an offer, if not as it usually does
 * @property {(table: Table, player: Player, choice: Choice, dice: number[]) => Choice} [offers]
 * @property {(table: Table, player: Player, count: number) => number[] | undefined} [ahead]
 * @property {(table: Table, player: Player, ahead: number[], state: State) => Sentences} [teaches]
 *   what a player should know now
 * @property {(table: Table) => boolean} [chooses] whether a game can come to a choice
 * @property {(table: Table, player: Player, offer: Offer) => Route | undefined} [route]
 * @property {(table: Table, route: Route) => boolean} [asks] whether a question waits where it lands
 * @property {(route: Route, right: boolean) => Route} [answered]
 * @property {(table: Table, step: Step, square: number) => boolean} [bars] a token from that square
 * @property {(table: Table, step: Step, move: Move) => void} [moved]
 * @property {(table: Table, move: Move) => Ending | undefined} [ending]
 * @property {(table: Table) => Ending[]} [endings] all that it can bring about
 * @property {(table: Table) => Sentences} sentences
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
 *   | {type: "chose", pips: number, id?: string}
 *   | Leg
 *   | {type: "asked", square: number}
 *   | {type: "answered", square: number, right: boolean}
 *   | {type: "landed", square: number}
 *   | {type: "again"}
 *   | {type: "weighed", id: string, earns: number, balance: number, foot?: number}
 *   | {type: "shut", square: number}
 *   | {type: "rope"}
 *   | {type: "blocked", by: number, square: number, back: number}
 *   | {type: "evicted", by: number, square: number, back: number}
 *   | {type: "placed", square: number}
 *   | {type: "aged", years: number}
 *   | {type: "ended", ending: Ending, square: number, years?: number}
 * )} GameEvent
 */

/** @typedef {{state: State, events: GameEvent[]}} Step */
