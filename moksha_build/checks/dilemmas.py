"""A dilemma stands at a ladder's foot, and is short enough to read in a turn."""

from moksha_build.model import Board
from moksha_build.problems import Problems

MOST_WORDS = 45


def check_dilemmas(board: Board, problems: Problems) -> None:
    feet = sorted(ladder.start for ladder in board.ladders)
    for dilemma in board.dilemmas:
        if dilemma.foot not in feet:
            cure = f"Begin the file's name with one of: {', '.join(map(str, feet))}."
            problems.add(dilemma.place, "reference", f"No ladder starts on {dilemma.foot}.", cure)
        for code, scene in dilemma.scene.by_language.items():
            if (count := len(scene.split())) > MOST_WORDS:
                place, cure = dilemma.place / "scene" / code, f"Cut it to {MOST_WORDS}."
                problems.add(place, "length", f"This scene has {count} words.", cure)
