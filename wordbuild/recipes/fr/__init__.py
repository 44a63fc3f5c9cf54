"""French: Lexique's base forms by their frequency, guesses from npm, and Wiktionary's definitions."""

from game.languages import Language
from game.words.lists import WordList
from wordbuild.build import Proposal
from wordbuild.decisions import Decisions
from wordbuild.hunspell import read_hunspell
from wordbuild.packages import npm_words
from wordbuild.ranking import playable
from wordbuild.recipes.fr.definitions import define
from wordbuild.recipes.fr.lexique import read_base_forms

# Uses in a million words, from which a base form of each length is Normal, and Advanced.
_THRESHOLDS = {4: (3.0, 1.0), 5: (2.5, 0.4), 6: (7.0, 3.5)}


def propose(language: Language, decisions: Decisions) -> Proposal:
    forms = _dictionary_forms()
    guesses = playable(language, [*forms, *npm_words("an-array-of-french-words")])
    lists = dict.fromkeys(guesses.values(), WordList.GUESS)
    uses = read_base_forms()
    # Lexique holds names and foreign words that a spelling checker doesn't.
    bases = playable(language, forms.intersection(uses))
    spellings = {}
    for base in sorted(bases, key=lambda base: (uses[base], base)):
        word, used = bases[base], uses[base]
        normal, advanced = _THRESHOLDS[len(word)]
        lists[word] = (
            WordList.NORMAL if used >= normal else WordList.ADVANCED if used >= advanced else WordList.GUESS
        )
        spellings[word] = base
    return Proposal(lists, spellings, define(language, spellings | decisions.spellings))


def _dictionary_forms() -> set[str]:
    """Without names, or the symbols that the dictionary makes by prefixing a unit, such as kmol."""
    return {
        form
        for stem, forms in read_hunspell("dictionary-fr").items()
        for form in forms
        if form.islower() and (form == stem or not form.endswith(stem))
    }
