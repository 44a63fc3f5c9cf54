"""Spanish: the forms in two npm dictionaries are guesses, and Debian's headwords are ranked as answers."""

from game.languages import Language
from wordbuild.build import Proposal
from wordbuild.decisions import Decisions
from wordbuild.hunspell import read_hunspell
from wordbuild.packages import debian_file, npm_words
from wordbuild.ranking import rank


def propose(language: Language, decisions: Decisions) -> Proposal:
    # Names and abbreviations have capitals.
    stems = {stem: forms for stem, forms in read_hunspell("dictionary-es").items() if stem.islower()}
    forms = {form for forms in stems.values() for form in forms}
    headwords = debian_file("wspanish", "1.0.30", "/usr/share/dict/spanish").read_text("utf-8").split()
    # A headword that is also another's plural or feminine owes its frequency to that other word.
    inflected = {form for stem in stems for form in stems[stem] & {f"{stem}s", f"{stem}es", _feminine(stem)}}
    bases = (stems.keys() & headwords) - inflected
    return rank(language, [*forms, *npm_words("an-array-of-spanish-words")], bases, advanced=2.7)


def _feminine(stem: str) -> str:
    return f"{stem.removesuffix('o')}a"
