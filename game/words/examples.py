"""The boards that teach the game, in the reader's own language.

Every language's have one shape, so one set of sentences is true of them all, with the letters as values.
"""

import tomllib
from dataclasses import dataclass
from functools import cache

from game.languages import DATA, ENGLISH, Language
from game.rules.board import Board
from game.words.offered import language_of_locale


@dataclass(frozen=True)
class Examples:
    language: Language
    # Four rows: all grey, of four different letters; two yellows; all yellow; the answer.
    worked: Board
    # One row, which has a letter three times. The answer has it once, in one of those places.
    repeated: Board
    # Three rows, each of five different letters: 21000; 22201, with the same yellow; the answer.
    guided: Board
    # The words offered for each row of `guided`. All but the board's own ignore a clue.
    choices: tuple[tuple[str, ...], ...]
    # The letters on a legend's violet, yellow and grey tiles.
    legend: str


def readers_examples() -> Examples:
    """In the language of the current locale, whatever the reader will play in."""
    return examples_in(language_of_locale())


@cache
def examples_in(language: Language) -> Examples:
    """A language that has none borrows English's."""
    path = DATA / language.code / "examples.toml"
    if not path.exists():
        return examples_in(ENGLISH)
    words = tomllib.loads(path.read_text("utf-8"))

    def board(rows: list[str], answer: str) -> Board:
        return Board(answer, tuple(rows), language=language)

    return Examples(
        language,
        worked=board(words["worked"], words["worked"][-1]),
        repeated=board(words["repeated"][:-1], words["repeated"][-1]),
        guided=board(words["guided"], words["guided"][-1]),
        choices=tuple(map(tuple, words["choices"])),
        legend=words["legend"],
    )
