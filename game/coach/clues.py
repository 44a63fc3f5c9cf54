"""The clues that a guess ignores. It ignores none exactly when it could still be the answer."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum

from core.sentences import Plural, Sentence, listed, ordinal, together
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
    missing = [letter for letter in dropped if letter not in short]
    grey = [letter for letter in surplus if letter not in extra]
    said: dict[Slip, list[Sentence]] = {slip: [] for slip in Slip}
    for place, letter in moved.items():
        # Translators: “It” is a guess. `place` is an ordinal such as 2nd, as it stands alone.
        slip = Sentence("It doesn't keep {letter} in {place} place.", letter=letter, place=ordinal(place + 1))
        said[Slip.MOVED_VIOLET].append(slip)
    for place, letter in again:
        # Translators: “It” is a guess. `place` is an ordinal such as 2nd, as it stands alone.
        slip = Sentence("It tries {letter} in {place} place again.", letter=letter, place=ordinal(place + 1))
        said[Slip.SAME_PLACE].append(slip)
    if missing:
        # Translators: “It” is a guess. `letters` is one letter or a list of them.
        slip = Plural(
            "It leaves out {letters}, known to be in the word.",
            "It leaves out {letters}, known to be in the word.",
            letters=listed(missing),
            count=len(missing),
        )
        said[Slip.DROPPED_YELLOW].append(slip)
    if short:
        # Translators: “It” is a guess. `letters` is one letter or a list of them.
        slip = Plural(
            "It leaves out another {letters}, known to be in the word.",
            "It leaves out another {letters}, known to be in the word.",
            letters=listed(short),
            count=len(short),
        )
        said[Slip.DROPPED_YELLOW].append(slip)
    if grey:
        # Translators: “It” is a guess. `letters` is one letter or a list of them.
        slip = Plural(
            "It uses {letters}, already ruled out.",
            "It uses {letters}, already ruled out.",
            letters=listed(grey),
            count=len(grey),
        )
        said[Slip.REUSED_GREY].append(slip)
    if extra:
        # Translators: “It” is a guess. `letters` is one letter or a list of them.
        slip = Plural(
            "It uses another {letters}, already ruled out.",
            "It uses another {letters}, already ruled out.",
            letters=listed(extra),
            count=len(extra),
        )
        said[Slip.REUSED_GREY].append(slip)
    return {slip: together(*sentences) for slip, sentences in said.items() if sentences}
