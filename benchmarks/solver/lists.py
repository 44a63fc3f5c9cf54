from typing import NamedTuple

from game.languages import ENGLISH
from game.rules.board import LENGTHS
from game.words.lists import Difficulty
from game.words.shipped import shipped_lexicon


class Lists(NamedTuple):
    name: str
    answers: tuple[str, ...]
    guesses: tuple[str, ...]


def shipped() -> list[Lists]:
    lexicon = shipped_lexicon(ENGLISH)
    return [
        Lists(
            f"{length} letters, {difficulty}",
            lexicon.answers(length, difficulty),
            lexicon.suggestions(length),
        )
        for length in LENGTHS
        for difficulty in Difficulty
    ]
