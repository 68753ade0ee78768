"""The format of every content file: the one definition behind the checks and the schemas."""

from moksha_build.reading.shapes import (
    LANGUAGES,
    Bilingual,
    Choice,
    Field,
    Flag,
    Id,
    ListOf,
    MapOf,
    Number,
    Record,
    String,
)

MAX_SQUARES = 400
MAX_PLAYERS = 40
GROUNDS = ("ochre", "sage", "red", "leaf", "saffron", "indigo", "sky", "rose", "lac", "pearl")
SNAKE_COLOURS = ("ink", "indigo", "beetle", "lac")
CODEX_KINDS = ("schools", "sources", "people", "words")

TEXT = Bilingual()
SQUARE = Number(1, MAX_SQUARES)
PLAYERS = Number(1, MAX_PLAYERS)
WRITTEN_IN = ListOf(Choice(tuple(LANGUAGES)), least=1, most=len(LANGUAGES))
STRICTNESS = Choice(("titles", "book"))

RULE_FIELDS = {
    "start": Field(Number(0, 1), "0 to start off the board (the default), 1 on the first square."),
    "top": Field(
        ListOf(Choice(("exact", "fall", "bounce")), least=1, most=3),
        "What a move past the last square may do; players choose, and the first is the default.",
    ),
    "meeting": Field(Choice(("share", "evict", "block")), "What happens on an occupied square."),
    "race": Field(Flag(), "true (the default) if the game is over when someone wins."),
    "choice-from": Field(SQUARE, "From this square on, throw two dice and choose one."),
    "lifespan": Field(Number(1, 200), "A life ends when its years pass this."),
    "two-dice-above": Field(PLAYERS, "With more players than this, two dice are added."),
    "coin": Field(Flag(), "true to flip a coin for who goes first."),
    "min-players": Field(PLAYERS, "The fewest players (1 if not given)."),
    "max-players": Field(PLAYERS, "The most players (12 if not given)."),
}
RULES = Record(RULE_FIELDS)

LINK_FIELDS = {
    "to": Field(SQUARE, "The square at its other end.", required=True),
    "name": Field(TEXT, "Its virtue or vice."),
    "route": Field(
        ListOf(ListOf(Number(-1, MAX_SQUARES, whole=False), least=2, most=2), least=2, most=20),
        "Points [x, y] to draw it through, start to end, in squares from the top left corner.",
    ),
}
SNAKE_FIELDS = {
    **LINK_FIELDS,
    "remedy": Field(Flag(), "true if the ladder one square above its tail heals this vice."),
    "colour": Field(Choice(SNAKE_COLOURS), "The colour of its body."),
}
STAGE = Record(
    {
        "id": Field(Id(), "A name for links and saves.", required=True),
        "last": Field(SQUARE, "Its last square.", required=True),
        "name": Field(TEXT, "What players call it.", required=True),
        "ground": Field(Choice(GROUNDS), "The colour of its squares.", required=True),
        "age": Field(Number(1, 200), "The age at its last square; without one, no years pass."),
    }
)
BOARD = Record(
    {
        "squares": Field(Number(2, MAX_SQUARES), "How many squares there are."),
        "borrows": Field(Id(), "In place of squares: the game whose board this one is played on."),
        "columns": Field(Number(2, 20), "Squares to a row; about as many as rows if not given."),
        "exit": Field(SQUARE, "The square that wins, if it is not the last."),
        "ladders": Field(MapOf(SQUARE, Record(LINK_FIELDS, "to")), "From each foot to its top."),
        "snakes": Field(MapOf(SQUARE, Record(SNAKE_FIELDS, "to")), "From each head to its tail."),
        "stages": Field(ListOf(STAGE, most=40), "Runs of squares, from the bottom up."),
        "rules": Field(
            Record({"use": Field(Id(), "A file in content/rules."), **RULE_FIELDS}, "use"),
            "The name of a rule set, or the rules themselves.",
        ),
        "languages": Field(WRITTEN_IN, "The languages it is written in (both if not given)."),
        "strictness": Field(
            STRICTNESS,
            '"titles" (the default) lets a card be a title alone; "book" wants every card whole.',
        ),
        "title": Field(TEXT, "The game's name."),
        "summary": Field(TEXT, "One line for the list of games."),
        "about": Field(TEXT, "What the board means, shown after its rules."),
        "history": Field(TEXT, "Where the game comes from."),
        "order": Field(Number(1, 1000), "Its place in the list of games."),
        "look": Field(Choice(("cloth", "lithograph")), "How the board is painted."),
        "falls": Field(
            Choice(("snakes", "arrows", "tails")),
            'How its snakes are drawn; "tails" puts the tail at the upper end.',
        ),
        "symbols": Field(Id("[A-Za-z][A-Za-z0-9-]*"), "The prefix of its pictures' ids."),
    }
)

VOICE = Record(
    {
        "school": Field(Id(), "A file in content/codex/schools.", required=True),
        "text": Field(TEXT, "What the school would say.", required=True),
    }
)
CITATION = Record(
    {
        "work": Field(Id(), "A file in content/codex/sources.", required=True),
        "locator": Field(
            String(wanted='the passage in quotes, such as "6.10" (a bare 6.10 would lose its 0)'),
            'The passage, such as "6.13.1-3".',
            required=True,
        ),
        "cite": Field(TEXT, "Shown in place of the locator, where editions number differently."),
    }
)
QUOTE = Record(
    {
        "iast": Field(String(), "A few words of the first source, in IAST.", required=True),
        "gloss": Field(TEXT, "What they mean, in our own words.", required=True),
    }
)
CARD = Record(
    {
        "title": Field(TEXT, "The card's name."),
        "emoji": Field(
            String(r".{1,16}", "one emoji"), "Shown on the square when it has no picture."
        ),
        "picture": Field(
            Id(r"[^\s/]+/[^\s/]+|[Nn]one|NONE", 'a scene such as "life/012", or "none"'),
            'A scene from another square, such as "life/012", or "none" to show the emoji.',
        ),
        "lead": Field(TEXT, "The story's first sentence, naming a person, a school or a text."),
        "moment": Field(TEXT, "The scene, going on from the lead."),
        "mirror": Field(TEXT, "The scene turned on the player's own life."),
        "dispute": Field(TEXT, "The question over which the schools argue."),
        "voices": Field(ListOf(VOICE, most=20), "What the schools would say."),
        "quote": Field(QUOTE, "A short quotation."),
        "sources": Field(ListOf(CITATION, most=20), "Where the tale is found."),
        "note": Field(TEXT, "What the text says, and what we added."),
        "people": Field(ListOf(Id(), most=20), "Files in content/codex/people."),
        "child": Field(TEXT, "The tale for a young child."),
        "question": Field(TEXT, "A question to talk over."),
        "languages": Field(WRITTEN_IN, "The languages of this card, if not those of its board."),
        "strictness": Field(STRICTNESS, '"titles" lets this card of a "book" hold what you like.'),
    }
)

ENTRY = Record(
    {
        "name": Field(TEXT, "Its heading.", required=True),
        "text": Field(TEXT, "The entry itself.", required=True),
        "aliases": Field(
            Record({k: Field(ListOf(String()), f"In {name}.") for k, name in LANGUAGES.items()}),
            "Other forms of the name that the cards use.",
        ),
        "iast": Field(String(), "The name in IAST."),
        "liberation": Field(TEXT, "A school's own idea of moksha."),
        "asks": Field(TEXT, "The question that a school would put to any story."),
    }
)

STRINGS = MapOf(Id(), TEXT)

ROMANISED = MapOf(
    String("[\u0900-\u097f]+", "one Hindi word in Devanagari"),
    String(wanted='the word as it is spoken, such as "yah"'),
)

SITE = Record(
    {
        "games": Field(
            ListOf(Id(), least=1, most=100),
            "The games on the page, the one it opens with first (all if not given).",
        ),
        "title": Field(TEXT, "The name of the page and the app."),
        "description": Field(TEXT, "One line for shared links."),
        "url": Field(
            String(r"https?://\S+", 'an address that begins "https://"'),
            "Where the page is published, for the picture on shared links.",
        ),
    }
)
