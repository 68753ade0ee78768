// Written by "python -m moksha_build.emit.typedefs" from moksha_build/model. Do not edit.

/** @typedef {string} Language a BCP 47 tag */
/** @typedef {Record<Language, string>} Text plain text */
/** @typedef {Text} Prose As typed: show it with `prose`, for its markup */
/** @typedef {"exact" | "fall" | "bounce" | "reach" | "round" | "carry"} Top */

/**
 * @typedef {object} Board
 * @property {string} id
 * @property {Text} title
 * @property {Record<string, Face | undefined>} faces By card.
 * @property {number} squares How many squares there are.
 * @property {number} columns Squares to a row; about as many as rows if not given.
 * @property {Partial<Record<number, [number, number]>>} [cells] In place of rows: each square's [column, row], from [0, 0] at the top left.
 * @property {number} goal The square that wins, if it is not the last.
 * @property {Link[]} ladders From each foot to its top.
 * @property {Link[]} snakes From each head to its tail.
 * @property {Stage[]} stages Runs of squares, from the bottom up.
 * @property {number[]} [quizzes] The squares whose cards hold a quiz.
 * @property {"cloth" | "lithograph" | "chart"} look How the board is painted. A "chart" has its titles written in its squares.
 * @property {"pavilions" | "crescent"} [crown] What stands over a chart: pavilions above its goal, or a crescent under it.
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} board
 * @property {Text} title
 * @property {boolean} variant true to offer it under the game that it borrows, not on the shelf.
 * @property {Rules} rules The name of a rule set, or the rules themselves.
 * @property {Language[]} languages The languages it is written in, the main one first.
 * @property {Language | null} controls The language of its buttons, if there are none in its own.
 * @property {Text | null} summary One line for the list of games.
 * @property {number | null} cover The square whose picture stands for it on the shelf.
 * @property {"snakes" | "arrows" | "tails"} falls How its snakes are drawn; "tails" puts the tail at the upper end.
 */

/**
 * @typedef {object} GameNotes
 * @property {Prose} [about] What the board means, shown after its rules.
 * @property {Prose} [history] Where the game comes from.
 */

/**
 * @typedef {object} Link
 * @property {number} from Its foot or its head.
 * @property {number} to The square at its other end; 0 is off the board.
 * @property {number} [on] Taken by making this throw from its start, not by landing there.
 * @property {Text} [name] Its virtue or vice.
 * @property {[number, number][]} [route] Points [x, y] to draw it through, start to end, in squares from the top left corner.
 * @property {"footprints"} [look] Drawn and told as footprints, not as a ladder.
 * @property {boolean} [remedy] true if the ladder one square above its tail heals this vice.
 * @property {"ink" | "indigo" | "beetle" | "lac"} [colour] The colour of its body.
 */

/**
 * @typedef {object} Stage
 * @property {string} id A name for links and saves.
 * @property {number} last Its last square.
 * @property {Text} name What players call it.
 * @property {"ochre" | "sage" | "red" | "leaf" | "saffron" | "indigo" | "sky" | "rose" | "lac" | "pearl"} ground The colour of its squares.
 * @property {number | null} age The age at its last square; without one, no years pass.
 */

/**
 * @typedef {object} Rules
 * @property {number} start 0 to start off the board (the default), 1 on the first square.
 * @property {Top[]} tops What a move past the last square may do. Players choose; the first is the default.
 * @property {"share" | "evict" | "block"} meeting What happens on an occupied square.
 * @property {boolean} race true (the default) if the game is over when someone wins.
 * @property {number | null} choiceFrom From this square on, throw two dice and choose one.
 * @property {number | null} lifespan A life ends when its years pass this.
 * @property {number | null} twoDiceAbove With more players than this, two dice are added.
 * @property {number | null} enterOn Off the board, any other throw is lost.
 * @property {number | null} againOn After this throw, throw again.
 * @property {number | null} againLimit So many such throws in one turn undo the turn.
 * @property {Die | null} die Another die than the six-sided one.
 * @property {OnlyOn | null} onlyOn Squares that only one throw can leave.
 * @property {TurnBack | null} turnBack A stretch that is walked back down.
 * @property {number | null} throws A life ends with this throw, unless it is in heaven.
 * @property {number | null} balance The most merits or debts; the goal opens only with none.
 * @property {number | null} heavenFrom From this square on, no throws run out and no debt is repaid.
 * @property {boolean} paths true to let each player live by a school.
 * @property {number | null} rightAnswers How many quiz answers in 100 the computer and the odds get right (70 if not given).
 * @property {boolean} coin true to flip a coin for who goes first.
 * @property {number} minPlayers The fewest players (1 if not given).
 * @property {number} maxPlayers The most players (12 if not given).
 */

/**
 * @typedef {object} Die
 * @property {number[]} faces What it can show. A 0 does not move.
 * @property {number[]} [weights] How often each face shows; evenly if not given.
 * @property {"cowries" | "stick"} [look] Shown as shells, as many as its highest face, or as a four-sided stick.
 */

/**
 * @typedef {object} OnlyOn
 * @property {number[]} squares The squares that hold a token.
 * @property {number} throw The one throw that moves from them.
 */

/**
 * @typedef {object} TurnBack
 * @property {number} at The square where a token turns round.
 * @property {number} until The lower square where it faces forward again.
 */

/**
 * @typedef {object} Face
 * @property {string} [symbol]
 * @property {boolean} [onlyAsks] It has a quiz, and nothing to read.
 * @property {number} [cell] Its picture's place in the board's atlas.
 * @property {Text} [title] The card's name.
 * @property {Text} [gentleTitle] Its name in the child's view.
 * @property {string} [roman] On a chart, its Hindi title in Roman letters.
 * @property {string} [emoji] Shown on the square when it has no picture.
 */

/**
 * @typedef {object} Card
 * @property {Text} [description] Of its picture.
 * @property {string[]} entries Every Codex entry that it mentions.
 * @property {Prose} [lead] The story's first sentence, naming a person, a school or a text.
 * @property {Prose} [moment] The scene, going on from the lead.
 * @property {Prose} [mirror] The scene turned on the player's own life.
 * @property {Prose} [dispute] The question over which the schools argue.
 * @property {Voice[]} voices What the schools would say.
 * @property {Quote} [quote] A short quotation.
 * @property {Citation[]} sources Where the tale is found.
 * @property {Prose} [note] What the text says, and what we added.
 * @property {string[]} people Files in content/codex/people.
 * @property {string[]} [see] Codex entries, and cards such as "life/012", to link to.
 * @property {Prose} [child] The tale for a young child.
 * @property {number} [goesOn] The square on which its tale goes on.
 * @property {Prose} [question] A question to talk over.
 * @property {Quiz} [quiz] Asked on landing. A right answer saves from its snake, or earns its ladder.
 */

/**
 * @typedef {object} Voice
 * @property {string} school A file in content/codex/schools.
 * @property {Prose} text What the school would say.
 */

/**
 * @typedef {object} Quote
 * @property {string} iast A few words of the first source, in IAST.
 * @property {Prose} gloss What they mean, in our own words.
 * @property {Word[]} [words] The quotation word by word.
 */

/**
 * @typedef {object} Word
 * @property {string} iast One word of the quotation, in IAST.
 * @property {Text} gloss What it means here.
 */

/**
 * @typedef {object} Citation
 * @property {string} work A file in content/codex/sources.
 * @property {string} locator The passage, such as "6.13.1-3".
 * @property {Text} [cite] Shown in place of the locator, where editions number differently.
 */

/**
 * @typedef {object} Quiz
 * @property {Prose} ask The question.
 * @property {Text} answer Its right answer.
 * @property {Text[]} wrong Answers to shuffle it among. With none, it is answered aloud.
 */

/**
 * @typedef {object} Entry
 * @property {"schools" | "sources" | "people" | "words" | "history"} kind The folder that it is in.
 * @property {Text} name Its heading.
 * @property {Prose} text The entry itself.
 * @property {Record<Language, string[]>} [aliases] Other forms of the name that the cards use.
 * @property {string} [iast] The name in IAST.
 * @property {Prose} [liberation] A school's own idea of moksha.
 * @property {Prose} [asks] The question that a school would put to any story.
 * @property {Text} [date] Roughly when a work was composed, or a school arose.
 * @property {Prose} [edition] For the bibliography: which text was read, and who made it.
 */

/**
 * @typedef {object} Dilemma
 * @property {string} [symbol]
 * @property {Text} [description] Of its picture.
 * @property {Text} helper Who offers help, and is then owed for it.
 * @property {Text} scene The scene, in at most 45 words.
 * @property {Answer} give Walking on, and earning a merit.
 * @property {Answer} take Accepting the help, and climbing.
 * @property {Text} repaid One line on how the helper is repaid.
 */

/**
 * @typedef {object} Answer
 * @property {Text} answer A few words for its button.
 * @property {Text} then One line on what follows.
 */

/**
 * @typedef {object} Facts
 * @property {string} [name] Its name for itself, as the switch shows it.
 * @property {"ltr" | "rtl"} [direction] The way that its lines run.
 * @property {string} [digits] The digits that it counts in.
 * @property {Language} [locale] Whose dates and lists it follows, if not its own tag's.
 * @property {Language} [voice] The tag of the voice to prefer.
 * @property {boolean} [anyVoice] A voice for any language can read it aloud.
 * @property {boolean} [romanise] The rules of text/romanise.js spell it as spoken.
 * @property {boolean} [unreviewed] A model wrote its translation, and no speaker has reviewed that.
 */
