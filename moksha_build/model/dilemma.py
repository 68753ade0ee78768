"""The fields of a dilemma: a scene at a ladder's foot, in a game with a "balance"."""

from dataclasses import dataclass
from typing import Annotated

from moksha_build.model.fields import About
from moksha_build.model.shapes import Text
from moksha_build.problems import Place


@dataclass(frozen=True)
class Answer:
    answer: Annotated[Text, About("A few words for its button.")]
    then: Annotated[Text, About("One line on what follows.")]


@dataclass(frozen=True)
class Dilemma:
    id: str
    """Its file's name, such as "006-1": the ladder's foot, and a number of its own."""
    place: Place
    helper: Annotated[Text, About("Who offers help, and is then owed for it.")]
    scene: Annotated[Text, About("The scene, in at most 45 words.")]
    give: Annotated[Answer, About("Walking on, and earning a merit.")]
    take: Annotated[Answer, About("Accepting the help, and climbing.")]
    repaid: Annotated[Text, About("One line on how the helper is repaid.")]

    @property
    def foot(self) -> int:
        return int(self.id.partition("-")[0])
