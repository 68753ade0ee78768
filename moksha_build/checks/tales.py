"""A tale that is split over squares goes on to a card of its board, and comes to an end."""

from __future__ import annotations

from moksha_build.model import Board, Card, Content
from moksha_build.problems import Problems


def check_tales(board: Board, content: Content, problems: Problems) -> None:
    if board.borrows:
        return
    for card in board.cards.values():
        if card.goes_on is None:
            continue
        place, onward = card.place / "goes-on", str(card.goes_on)
        if onward not in board.cards and f"boards/{board.id}/{onward}" not in content.unread:
            message = f"The tale goes on at square {onward}, which has no card."
            cure = f"Add content/boards/{board.id}/squares/{onward.zfill(3)}.json, or change this."
            problems.add(place, "reference", message, cure)
        # A loop is reported once, on its highest square.
        elif (loop := _loop(card, board)) and card.id == max(loop, key=int):
            message = f"The tale never ends: it goes {' → '.join([*loop, card.id])}."
            problems.add(place, "loop", message, 'Remove "goes-on" from the card where it ends.')


def _loop(start: Card, board: Board) -> list[str]:
    """The squares by which a tale comes back to this card, or none if it does not."""
    passed: list[str] = []
    card: Card | None = start
    while card and card.id not in passed:
        passed.append(card.id)
        card = board.cards.get(str(card.goes_on))
    return passed if card is start else []
