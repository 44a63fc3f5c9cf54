"""The words to play with: the shipped ones, or those in the player's files."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from game.terminal.screen import counted, fail, warn
from game.words.lists import GUESSABLE, Difficulty
from game.words.shipped import shipped_lexicon

_USUAL_LENGTH = 5
_SKIPS_SHOWN = 5


@dataclass(frozen=True, slots=True)
class Words:
    """Words of one length. `suggestions` are the part of `dictionary` that the solver may play."""

    answers: tuple[str, ...]
    suggestions: tuple[str, ...]
    dictionary: frozenset[str]
    origin: str

    @property
    def length(self) -> int:
        return len(self.answers[0])

    @property
    def description(self) -> str:
        return f"{self.length} letters, {self.origin}"


def load_words(
    *, answers_file: Path | None, guesses_file: Path | None = None, length: int | None, advanced: bool
) -> Words:
    own_answers = _read(answers_file) if answers_file else ()
    own_guesses = _read(guesses_file) if guesses_file else ()
    length = length or _likely_length(own_answers or own_guesses)
    lexicon = shipped_lexicon()
    difficulty = Difficulty.ADVANCED if advanced else Difficulty.NORMAL

    answers = (
        _of_length(own_answers, length, answers_file) if answers_file else lexicon.answers(length, difficulty)
    )
    guesses = _of_length(own_guesses, length, guesses_file) if guesses_file else lexicon.suggestions(length)
    return Words(
        answers=answers,
        suggestions=tuple(sorted({*guesses, *answers})),
        dictionary=frozenset((*answers, *(guesses if guesses_file else lexicon.select(length, GUESSABLE)))),
        origin="your words" if answers_file else difficulty.title(),
    )


def _read(path: Path) -> tuple[str, ...]:
    from game.words.files import Reason, WordFileError, read_words

    try:
        found = read_words(path.expanduser() if str(path).startswith("~/") else path)
    except WordFileError as error:
        fail(str(error) if str(path) in str(error) else f"{path}: {error}")
    for note in found.notes:
        warn(f"{path.name}: {note}")
    for skip in found.unusable[:_SKIPS_SHOWN]:
        warn(f"{path.name}: skipped {skip}")
    if (more := found.skip_counts.total() - found.skip_counts[Reason.DUPLICATE] - _SKIPS_SHOWN) > 0:
        warn(f"{path.name}: skipped {more:,} more.")
    return found.words


def _likely_length(words: Sequence[str]) -> int:
    lengths = Counter(map(len, words))
    return (
        _USUAL_LENGTH
        if not words or lengths[_USUAL_LENGTH]
        else max(sorted(lengths), key=lengths.__getitem__)
    )


def _of_length(words: Sequence[str], length: int, path: Path) -> tuple[str, ...]:
    chosen = tuple(sorted(word for word in words if len(word) == length))
    if not chosen:
        held = " and ".join(map(str, sorted(set(map(len, words)))))
        fail(f"{path} has no word of {length} letters, only of {held}.")
    if len(chosen) < len(words):
        kept = f"{counted(len(chosen), 'word')} of {length} letters"
        warn(f"{path.name}: using its {kept}; --length picks others.")
    return chosen
