"""Russian: any form in OpenCorpora or hunspell is a guess, and a noun that both know may be an answer."""

from collections.abc import Iterator

from pymorphy3 import MorphAnalyzer

from game.languages import Language
from game.rules.board import LENGTHS
from wordbuild.build import Proposal
from wordbuild.decisions import Decisions
from wordbuild.hunspell import read_hunspell
from wordbuild.ranking import rank

# OpenCorpora's grammemes: names, abbreviations and misspellings, then what no answer may be.
NOT_WORDS = frozenset({"Name", "Surn", "Patr", "Geox", "Orgn", "Trad", "Abbr", "Init", "Erro", "Dist"})
NOT_STANDARD = frozenset({"Infr", "Slng", "Arch"})
BASE_FORM = frozenset({"NOUN", "sing", "nomn"})


def propose(language: Language, decisions: Decisions) -> Proposal:
    morph = MorphAnalyzer()
    hunspell = {form for forms in read_hunspell("dictionary-ru").values() for form in forms if form.islower()}
    forms, nouns = set(hunspell), set()
    for word in short_words(morph, language.alphabet + "ё"):
        # An е also finds the words that have ё in its place.
        tags = [parse.tag.grammemes for parse in morph.parse(word) if parse.word == word]
        if real := [tag for tag in tags if not tag & NOT_WORDS]:
            forms.add(word)
        if word in hunspell and any(tag >= BASE_FORM and not tag & NOT_STANDARD for tag in real):
            nouns.add(word)
    return rank(language, forms, nouns, normal=3.4, advanced=2.8)


def short_words(morph: MorphAnalyzer, letters: str) -> Iterator[str]:
    """Walks the dictionary's graph only as deep as a board is wide: listing all of it takes a minute."""
    words = morph.dictionary.words
    level = {"": words.dct.ROOT}
    for length in range(1, max(LENGTHS) + 1):
        level = {
            start + letter: following
            for start, node in level.items()
            for letter in letters
            if (following := words.dct.follow_bytes(letter.encode(), node))
        }
        if length in LENGTHS:
            yield from (word for word in level if word in words)
