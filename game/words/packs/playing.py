"""The words of a board whose answer a player gave."""

from collections.abc import Mapping

from game.languages import OTHER, Language
from game.words.dictionary import current_lexicon
from game.words.offered import site_language
from game.words.sources import PackWords


def own_words(
    language: Language,
    clues: Mapping[str, str],
    any_letters: bool,
    spellings: Mapping[str, str] | None = None,
) -> PackWords:
    """Other players see the guesses, so in Other those are still screened by the site's language."""
    screen = current_lexicon(site_language()) if language is OTHER else None
    return PackWords(current_lexicon(language), clues, any_letters, spellings or {}, screen)
