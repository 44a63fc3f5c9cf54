"""A language's letters: which are tiles, and what becomes of the others."""

import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from core.refusals import Code, Refusal
from core.sentences import Sentence
from game.languages.writing import is_cased, script_of


@dataclass(frozen=True, eq=False, repr=False)
class Language:
    """A tile is one code point of the alphabet, in lower case."""

    code: str
    # In the language itself, as its speakers would look for it.
    name: str
    english_name: str
    # In the language's own order. If it is empty, every letter is a tile.
    alphabet: str
    keyboard: tuple[str, ...]
    # What is played for a letter that has no tile.
    folds: Mapping[str, str] = field(default_factory=dict)
    # Any other letter is played without its accents.
    drops_accents: bool = False
    # The capitals that Unicode gets wrong for this language, such as İ for a Turkish i.
    capitals: Mapping[str, str] = field(default_factory=dict)
    # So a capital in a curator's list may be part of a word's spelling.
    capitalises_nouns: bool = False
    # How Windows saves a file in this language, unless it is asked for Unicode.
    code_page: str = "cp1252"
    # Django's name for the pages of its speakers, if that isn't the code.
    locale: str = ""

    def __str__(self) -> str:
        return self.code

    def __reduce__(self) -> tuple[Callable[[str], "Language"], tuple[str]]:
        """There is one of each, so a copy or a cached value is that one."""
        from game.languages import language_of

        return language_of, (self.code,)

    def __repr__(self) -> str:
        return f"<Language: {self.code}>"

    @property
    def label(self) -> Sentence:
        """Its name in the reader's locale, as it stands in a sentence."""
        return Sentence(self.english_name)

    @property
    def tag(self) -> str:
        """For HTML's `lang`, where an empty one means unknown."""
        return self.code if self.alphabet else ""

    def lower(self, text: str) -> str:
        """In lower case and composed, with every letter as it was written."""
        text = unicodedata.normalize("NFC", text)
        for letter, capital in self.capitals.items():
            text = text.replace(capital, letter)
        return unicodedata.normalize("NFC", text.lower())

    def upper(self, tiles: str) -> str:
        """One capital for each tile. A letter whose capital is two letters stays as it is."""
        return "".join(self.capitals.get(c) or (c.upper() if len(c.upper()) == 1 else c) for c in tiles)

    def fold(self, text: str) -> str:
        """The text as it is played, without the spaces around it. What can't become a tile is left in."""
        text = self.lower(text.strip())
        return text if self.spells(text) else "".join(map(self._fold_letter, text))

    def spells(self, tiles: str) -> bool:
        """Whether it is all tiles, and at least one."""
        return bool(tiles) and (not tiles.strip(self.alphabet) if self.alphabet else tiles.isalpha())

    def check_letters(self, folded: str, code: Code) -> None:
        """Refuses a letter of another alphabet. Digits and signs are left to the caller."""
        if not self.spells(folded):
            for letter in filter(str.isalpha, folded):
                if not self.spells(letter):
                    raise self._refusal_of(letter, code)

    def sort_key(self, tiles: str) -> list[int]:
        """For the alphabet's order, in which ñ comes before o."""
        return [self.alphabet.find(c) if c in self.alphabet else ord(c) for c in tiles]

    def _refusal_of(self, letter: str, code: Code) -> Refusal:
        named = {"letter": self.upper(letter), "language": self.label}
        script = script_of(letter)
        if self.alphabet and script != script_of(self.alphabet[0]):
            # A reader can't tell these scripts' C, K or O apart, so the refusal says whose it is.
            match script:
                case "LATIN":
                    return Refusal(code, "The Latin “{letter}” isn't a letter in {language}.", **named)
                case "CYRILLIC":
                    return Refusal(code, "The Cyrillic “{letter}” isn't a letter in {language}.", **named)
                case "GREEK":
                    return Refusal(code, "The Greek “{letter}” isn't a letter in {language}.", **named)
        return Refusal(code, "“{letter}” isn't a letter in {language}.", **named)

    def _fold_letter(self, letter: str) -> str:
        if self.spells(letter):
            return letter
        if letter in self.folds:
            return self.folds[letter]
        if unicodedata.category(letter) == "Mn" and self.drops_accents:
            return ""
        # Only cased letters are taken apart: ™ and ª would turn into letters that nobody wrote.
        if is_cased(letter):
            parts = self.lower(unicodedata.normalize("NFKC", letter))
            if parts == letter and self.drops_accents:
                parts = unicodedata.normalize("NFD", letter)
            if parts != letter and self.spells(tiles := "".join(map(self._fold_letter, parts))):
                return tiles
        return letter
