"""The clues that a guess ignores. It ignores none exactly when it could still be the answer."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import StrEnum

from django.contrib.humanize.templatetags.humanize import ordinal
from django.utils.text import get_text_list

from core.sentences import Sentence, together
from game.languages import Language
from game.rules.marks import GREY, VIOLET, Row


class Slip(StrEnum):
    """A way to ignore a clue. Stored appraisals hold these values."""

    MOVED_VIOLET = "moved_violet"
    DROPPED_YELLOW = "dropped_yellow"
    SAME_PLACE = "same_place"
    REUSED_GREY = "reused_grey"


def ignored_clues(rows: Sequence[Row], guess: str, language: Language) -> dict[Slip, Sentence]:
    """A sentence or two for each way in which the guess goes against these earlier rows."""
    # From here on, letters are only compared and named.
    rows, guess = [Row(language.upper(word), marks) for word, marks in rows], language.upper(guess)
    placed: dict[int, str] = {}
    tried: set[tuple[int, str]] = set()
    at_least: Counter[str] = Counter()
    at_most: dict[str, int] = {}
    for row in rows:
        found = Counter(letter for letter, given in zip(*row, strict=True) if given != GREY)
        at_least |= found
        for place, (letter, given) in enumerate(zip(*row, strict=True)):
            if given == VIOLET:
                placed[place] = letter
            else:
                tried.add((place, letter))
            if given == GREY:
                at_most[letter] = found[letter]

    held = Counter(guess)
    moved = {place: letter for place, letter in sorted(placed.items()) if guess[place] != letter}
    # A violet that is missing altogether is named once, as a violet.
    dropped = at_least - held - Counter(moved.values())
    again = [
        (place, letter) for place, letter in enumerate(guess) if (place, letter) in tried and at_least[letter]
    ]
    surplus = [letter for letter in held if held[letter] > at_most.get(letter, len(guess))]
    short = [letter for letter in dropped if held[letter] or letter in moved.values()]
    extra = [letter for letter in surplus if at_most[letter]]
    said = {
        Slip.MOVED_VIOLET: _of_places("It doesn't keep {letter} in {place} place.", moved.items()),
        Slip.DROPPED_YELLOW: [
            *_of_letters("It leaves out {letters}, known to be in the word.", dropped, but=short),
            *_of_letters("It leaves out another {letters}, known to be in the word.", short),
        ],
        Slip.SAME_PLACE: _of_places("It tries {letter} in {place} place again.", again),
        Slip.REUSED_GREY: [
            *_of_letters("It uses {letters}, already ruled out.", surplus, but=extra),
            *_of_letters("It uses another {letters}, already ruled out.", extra),
        ],
    }
    return {slip: together(*sentences) for slip, sentences in said.items() if sentences}


def _of_places(text: str, tiles: Iterable[tuple[int, str]]) -> list[Sentence]:
    return [Sentence(text, letter=letter, place=ordinal(place + 1)) for place, letter in tiles]


def _of_letters(text: str, letters: Iterable[str], but: Sequence[str] = ()) -> list[Sentence]:
    named = [letter for letter in letters if letter not in but]
    return [Sentence(text, letters=get_text_list(list(named), "and"))] if named else []
