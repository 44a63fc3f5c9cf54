"""How an answer is to be written, from what a curator typed or a file holds."""

import unicodedata
from collections.abc import Sequence

from core.refusals import Code, Refusal
from game.languages import Language
from game.words.models import MAX_SPELLING


def checked(spelling: str, tiles: str, language: Language) -> str:
    """A curator's own spelling is taken as typed, if it is one of this word."""
    spelling = unicodedata.normalize("NFC", spelling.strip())
    if spelling and (played := language.fold(spelling)) != tiles:
        raise Refusal(
            Code.INVALID,
            "In {language}, “{spelling}” is played as “{played}”, not as “{tiles}”. Add it as a new word.",
            language=language.english_name,
            spelling=spelling,
            played=played,
            tiles=tiles,
        )
    return spelling


def means_its_capitals(words: Sequence[str]) -> bool:
    """Whether a list has words both with a capital and without. A phone gives the first word one unasked."""
    return any(word.istitle() for word in words[1:]) and any(word.islower() for word in words)


def from_list(written: str, present: str, language: Language, *, trust_case: bool) -> str:
    """The spelling of a word that a list has as `written`, and the site as `present`.

    Many lists have no accents, or are all in capitals or Title Case. So a word without accents takes none
    away, and a capital counts only where nouns have one.
    """
    letters = language.lower(unicodedata.normalize("NFKC", written))
    if language.spells(letters) or len(letters) > MAX_SPELLING:
        letters = language.lower(present)
    cased = written if trust_case and language.capitalises_nouns and not written.isupper() else present
    if letters == language.lower(present) and cased[0].isupper() == present[0].isupper():
        return present
    return language.upper(letters[0]) + letters[1:] if cased[0].isupper() else letters
