"""Proposes a language's lists from how often its words are used."""

from collections.abc import Iterable, Mapping

from wordfreq import zipf_frequency

from game.languages import Language
from game.rules.board import LENGTHS
from game.words.lists import WordList
from wordbuild.build import Proposal


def rank(
    language: Language,
    forms: Iterable[str],
    bases: Iterable[str],
    definitions: Mapping[str, str] | None = None,
    *,
    normal: float = 3.3,
    advanced: float = 2.5,
) -> Proposal:
    """Every form may be guessed, and a base form is an answer from the Zipf frequency that its list names.

    All words are given as they are spelled. Of base forms with the same tiles, the commonest is the answer.
    """
    lists = dict.fromkeys(playable(language, forms).values(), WordList.GUESS)
    spellings = {}
    used = {base: zipf_frequency(base, language.code) for base in bases if playable(language, [base])}
    for base in sorted(used, key=lambda base: (used[base], base)):
        word, zipf = language.fold(base), used[base]
        lists[word] = (
            WordList.NORMAL if zipf >= normal else WordList.ADVANCED if zipf >= advanced else WordList.GUESS
        )
        spellings[word] = base
    meanings = definitions or {}
    return Proposal(
        lists, spellings, {w: meanings[base] for w, base in spellings.items() if base in meanings}
    )


def playable(language: Language, spellings: Iterable[str]) -> dict[str, str]:
    """The tiles of each word that fits a board."""
    folded = {spelling: language.fold(spelling) for spelling in spellings if len(spelling) <= max(LENGTHS)}
    return {spelling: w for spelling, w in folded.items() if len(w) in LENGTHS and language.spells(w)}
