"""A card's "quiz": a right answer saves a token from its snake, or earns it its ladder."""

from __future__ import annotations

from moksha_build.solver.rule import Move, Rule, Token

USUALLY_RIGHT = 70


class Quiz(Rule):
    def applies(self) -> bool:
        return bool(self.board.quizzes)

    def counters(self) -> Token:
        return {"asked": 0}

    def asks(self, move: Move) -> list[tuple[float, bool]]:
        if move.landed not in (self.board.quizzes or ()):
            return []
        stated = self.rules.right_answers
        right = (USUALLY_RIGHT if stated is None else stated) / 100
        return [answer for answer in ((right, True), (1 - right, False)) if answer[0]]

    def answered(self, move: Move, right: bool) -> None:
        if move.landed is None or move.token["square"] == move.landed:
            return
        on_a_snake = move.token["square"] < move.landed
        if right == on_a_snake:
            move.token["square"], move.taken = move.landed, ()
