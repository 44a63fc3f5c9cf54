"""The words to play with, shipped or from the player's files, and which of them is the answer.

Hashes choose it, because `random` may change between versions of Python.
"""

import hashlib
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path
from random import SystemRandom
from typing import NamedTuple

from core.paths import data_dir
from game.languages import ENGLISH, Language
from game.rules.answers import pick_answer
from game.terminal.screen import can_print, counted, fail, warn
from game.words.lists import GUESSABLE, Difficulty
from game.words.shipped import shipped_lexicon

_USUAL_LENGTH = 5
_SKIPS_SHOWN = 5
_REMEMBERED = 100


@dataclass(frozen=True, slots=True)
class Words:
    """Words of one length. `suggestions` are the part of `dictionary` that the solver may play."""

    language: Language
    answers: tuple[str, ...]
    # The Normal answers, which most people know.
    everyday: tuple[str, ...]
    suggestions: tuple[str, ...]
    dictionary: frozenset[str]
    origin: str
    # Of the answers, where this terminal can print them.
    spellings: Mapping[str, str]

    @property
    def length(self) -> int:
        return len(self.answers[0])

    @property
    def description(self) -> str:
        named = "" if self.language is ENGLISH else f"{self.language.english_name}, "
        return f"{named}{self.length} letters, {self.origin}"

    def spelling(self, word: str) -> str:
        return self.spellings.get(word, word)


def load_words(
    language: Language,
    *,
    answers_file: Path | None,
    guesses_file: Path | None = None,
    length: int | None,
    advanced: bool,
) -> Words:
    own_answers = _read(answers_file, language) if answers_file else {}
    own_guesses = _read(guesses_file, language) if guesses_file else {}
    length = length or _likely_length(own_answers or own_guesses)
    lexicon = shipped_lexicon(language)
    difficulty = Difficulty.ADVANCED if advanced else Difficulty.NORMAL

    answers = (
        _of_length(own_answers, length, answers_file) if answers_file else lexicon.answers(length, difficulty)
    )
    guesses = _of_length(own_guesses, length, guesses_file) if guesses_file else lexicon.suggestions(length)
    if not answers:
        fail(f"{language.english_name} has no answers of {length} letters.")
    spellings = {word: lexicon.spelling(word) for word in answers} | own_answers
    return Words(
        language=language,
        answers=answers,
        everyday=lexicon.answers(length, Difficulty.NORMAL),
        # The shipped ones are in order already, which a set would undo.
        suggestions=tuple(sorted(dict.fromkeys((*guesses, *answers)))),
        dictionary=frozenset((*answers, *(guesses if guesses_file else lexicon.select(length, GUESSABLE)))),
        origin="your words" if answers_file else difficulty.title(),
        spellings={word: text for word, text in spellings.items() if text != word and can_print(text)},
    )


def _read(path: Path, language: Language) -> dict[str, str]:
    """Each word's tiles, and how the file spells it."""
    from game.words.files import Reason, WordFileError, explain, read_words

    try:
        found = read_words(path.expanduser() if str(path).startswith("~/") else path, language=language)
    except WordFileError as error:
        fail(str(error) if str(path) in str(error) else f"{path}: {error}")
    for note in found.notes:
        warn(f"{path.name}: {note}")
    if found.unaccented and language is ENGLISH:
        one = "{file}: 1 word loses an accent, as English has none; --language picks another."
        many = "{file}: {count:,} words lose accents, as English has none; --language picks another."
        warn(counted(one, many, len(found.unaccented), file=path.name))
    for line, entry, reason in found.unusable[:_SKIPS_SHOWN]:
        warn(f"{path.name}: skipped line {line}: “{entry}” ({explain(reason, language=language)})")
    if (more := found.skip_counts.total() - found.skip_counts[Reason.DUPLICATE] - _SKIPS_SHOWN) > 0:
        warn(f"{path.name}: skipped {more:,} more.")
    return {word: found.spellings.get(word, word) for word in found.words}


def _likely_length(words: Collection[str]) -> int:
    lengths = Counter(map(len, words))
    return (
        _USUAL_LENGTH
        if not words or lengths[_USUAL_LENGTH]
        else max(sorted(lengths), key=lengths.__getitem__)
    )


def _of_length(words: Collection[str], length: int, path: Path) -> tuple[str, ...]:
    chosen = tuple(sorted(word for word in words if len(word) == length))
    if not chosen:
        held = " and ".join(map(str, sorted(set(map(len, words)))))
        fail(f"{path} has no word of {length} letters, only of {held}.")
    if len(chosen) < len(words):
        one = "{file}: using its 1 word of {length} letters; --length picks others."
        many = "{file}: using its {count:,} words of {length} letters; --length picks others."
        warn(counted(one, many, len(chosen), file=path.name, length=length))
    return chosen


class Puzzle(NamedTuple):
    answer: str
    name: str


def today() -> date:
    return datetime.now().astimezone().date()


def choose_puzzle(words: Words, *, seed: int | None, at_random: bool) -> Puzzle:
    if seed is not None:
        return Puzzle(seeded_word(words.answers, seed), f"seed {seed}")
    if at_random:
        return Puzzle(random_word(words.answers, words.language), "random")
    day = today()
    return Puzzle(daily_word(words.answers, day), day.isoformat())


def _digest(key: str, word: str) -> bytes:
    return hashlib.sha256(f"{key} {word}".encode()).digest()


def seeded_word(answers: Sequence[str], seed: int) -> str:
    """Each word is hashed with the seed, so a seed keeps its word when others join or leave the list."""
    return min(answers, key=lambda word: _digest(f"seed {seed}", word))


def daily_word(answers: Sequence[str], day: date) -> str:
    """The days walk through one shuffle of the list, so no word comes back before all have had a day."""
    shuffled = sorted(answers, key=lambda word: _digest("terminal daily", word))
    return shuffled[day.toordinal() % len(shuffled)]


def own_file(name: str, language: Language) -> Path:
    """Each language has its own. English's keeps the name that earlier versions gave it."""
    path = data_dir() / name
    return path if language is ENGLISH else path.with_stem(f"{path.stem}-{language}")


def random_word(answers: Sequence[str], language: Language) -> str:
    """Any but the last hundred drawn here. The game goes on even where those can't be kept."""
    path = own_file("terminal-recent.txt", language)
    recent: list[str] = []
    with suppress(OSError):
        recent = path.read_text("utf-8", "ignore").split()
    word = pick_answer(answers, recent, SystemRandom())
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n".join([word, *recent][:_REMEMBERED]), "utf-8")
    return word
