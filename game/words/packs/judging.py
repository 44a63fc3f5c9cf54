"""Which language a player's own words are in, and which of them may be played. For packs and challenges."""

from collections.abc import Iterable
from dataclasses import dataclass

from accounts.models import Player
from accounts.moderation import holds_slur
from core.sentences import Sentence
from game.languages import OTHER, Language
from game.rules.board import LONGEST_WORD
from game.words.dictionary import current_lexicon
from game.words.files import Limits, Reason
from game.words.files.cells import spelling
from game.words.files.entries import Wanted, is_changed
from game.words.lists import SUGGESTIBLE
from game.words.offered import find_language, offered_languages, site_language
from game.words.screening import Screen

PACK_LENGTHS = range(2, LONGEST_WORD + 1)
MOST_BYTES = 512 * 1024
# Any guest may upload, so reading a file must fit in 128 MB, with room to spare in the web process.
LIMITS = Limits(file=MOST_BYTES, unpacked=12 * 2**20, memory=100 * 2**20, seconds=20)


@dataclass(frozen=True)
class Judge:
    """Of words in one language. Other has no lists, so there the owner's `own` language screens them."""

    language: Language
    own: Language

    @property
    def wanted(self) -> Wanted:
        return Wanted(self.language, PACK_LENGTHS, clues=True, phrases=True, limits=LIMITS)

    def tiles(self, entry: str) -> str | Reason:
        written = spelling(entry)
        tiles = self.wanted.tiles(written)
        if tiles is Reason.FOREIGN_LETTER:
            # If no choice of language could play it, that is the thing to say.
            anyway = self.wanted._replace(language=OTHER).tiles(written)
            return anyway if isinstance(anyway, Reason) else tiles
        return tiles

    def alters(self, entry: str) -> bool:
        """Whether it is played with other letters than it is written with."""
        tiles = self.tiles(entry)
        return (
            self.language is not OTHER
            and not isinstance(tiles, Reason)
            and is_changed(spelling(entry), tiles, self.language)
        )

    def fault(self, entry: str) -> Sentence | None:
        tiles = self.tiles(entry)
        return self.wanted.explain(tiles) if isinstance(tiles, Reason) else self.offence(tiles)

    def offence(self, tiles: str) -> Sentence | None:
        if not (language := self.offended(tiles)):
            return None
        if language is self.language:
            # Translators: why a word is left out. It stands alone, after a colon or in brackets.
            return Sentence("it could offend")
        # Translators: why a word is left out. It stands alone, after a colon or in brackets.
        return Sentence("it could offend in {language}", language=language.label)

    def offended(self, tiles: str) -> Language | None:
        """The language in which it is a slur."""
        if self.language is not OTHER:
            return Screen(self.language).offended_by(tiles)
        if current_lexicon(self.own).list_of(self.own.fold(tiles)) in SUGGESTIBLE:
            return None
        screening = (self.own, site_language())
        return next((one for one in screening if current_lexicon(one).is_slur(one.fold(tiles))), None)

    def holds_slur(self, text: str) -> bool:
        return holds_slur(text, self.own if self.language is OTHER else self.language)


@dataclass(frozen=True)
class Choice:
    """The language that an owner has `chosen` for some words, if any, and their `own`."""

    chosen: Language | None
    own: Language

    def judge(self, entries: Iterable[str] = ()) -> Judge:
        """With none chosen, it is their own if that plays every word as it is written, else Other."""
        if self.chosen:
            return Judge(self.chosen, self.own)
        own, other = Judge(self.own, self.own), Judge(OTHER, self.own)
        unfit = (one for one in entries if own.alters(one) or own.tiles(one) is Reason.FOREIGN_LETTER)
        # A stress mark can't be played as written, and must not be dropped unseen either.
        return other if any(own.alters(one) or not other.fault(one) for one in unfit) else own


def choice_in_a_call(chosen: Language | None, player: Player | None) -> Choice:
    stored = [one for one in offered_languages() if player and one.code == player.language]
    return Choice(chosen, stored[0] if stored else find_language())
