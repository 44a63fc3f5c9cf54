"""What a bot plays. It is given the rows and their marks, never the answer."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from random import Random

import numpy as np

from game.rules.marks import VIOLET, Row
from game.solver.checks import checked_rows
from game.solver.position import Position
from game.solver.ranking import Ranker
from game.solver.vocabulary import Flags, Indexes, Vocabulary, vocabulary_of

# How many of the best openers a bot picks among, so that it doesn't always start alike.
_HARD_OPENERS, _MEDIUM_OPENERS = 12, 200
# How often an easy bot overlooks what a yellow or grey tile rules out.
_OVERLOOKS = 0.3


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


def choose_guess(
    level: Level | str,
    answers: Sequence[str],
    dictionary: Sequence[str],
    rows: Iterable[tuple[str, str]],
    rng: Random,
) -> str:
    """A word not yet played. It comes from `answers`, which people know, as long as one of them fits."""
    level = Level(level)
    vocabulary = vocabulary_of(answers, ())
    played = checked_rows(rows, vocabulary.length)
    candidates = _unplayed(vocabulary, vocabulary.narrow(vocabulary.answers, played), played)
    if not len(candidates):
        vocabulary = vocabulary_of(answers, dictionary)
        return rng.choice(vocabulary.spell(_closest(vocabulary, played)))

    if level is Level.EASY:
        candidates = _unplayed(vocabulary, _seem_to_fit(vocabulary, played, rng), played)
    elif level is Level.HARD or not played:
        choices = 1 if played else _HARD_OPENERS if level is Level.HARD else _MEDIUM_OPENERS
        moves = Ranker(vocabulary).best_moves(Position.after(played, candidates, hard=False), choices)
        return rng.choice(moves).word
    return rng.choice(vocabulary.spell(candidates))


def _unplayed(vocabulary: Vocabulary, words: Indexes, rows: Sequence[Row]) -> Indexes:
    played = {row.word for row in rows}
    return words[[word not in played for word in vocabulary.spell(words.tolist())]]


def _seem_to_fit(vocabulary: Vocabulary, rows: Sequence[Row], rng: Random) -> Indexes:
    """The answers that get the same marks, apart from those on a few overlooked tiles."""
    words = vocabulary.answers
    for row in rows:
        heeded = [given == VIOLET or rng.random() >= _OVERLOOKS for given in row.marks]
        words = words[_agreement(vocabulary, row, words)[heeded].all(axis=0)]
    return words


def _closest(vocabulary: Vocabulary, rows: Sequence[Row]) -> Indexes:
    """The unplayed words that agree with the most tiles."""
    words = _unplayed(vocabulary, vocabulary.everything, rows)
    if not len(words):
        raise ValueError("Every word on the lists has been played.")
    tiles = np.sum([_agreement(vocabulary, row, words) for row in rows], axis=(0, 1))
    closest: Indexes = words[tiles == tiles.max()]
    return closest


def _agreement(vocabulary: Vocabulary, row: Row, words: Indexes) -> Flags:
    """For each tile of the row and each word, whether that word would have given the tile its mark."""
    weights = 3 ** np.arange(vocabulary.length)[::-1, None]
    marks = vocabulary.patterns_of(row.word, words) // weights % 3
    agreement: Flags = marks == np.array([[int(given)] for given in row.marks])
    return agreement
