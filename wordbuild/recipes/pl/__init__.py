"""Polish: every form in SJP.PL's word list, with simplemma's base forms ranked by wordfreq."""

from collections import defaultdict
from math import fsum

import simplemma
from wordfreq import get_frequency_dict, zipf_to_freq

from game.languages import Language
from game.words.lists import WordList
from wordbuild.build import Proposal
from wordbuild.decisions import Decisions
from wordbuild.packages import debian_file
from wordbuild.ranking import playable

# Zipf frequencies, of all of a word's forms together.
_NORMAL = 3.6
_ADVANCED = 3.1


def propose(language: Language, decisions: Decisions) -> Proposal:
    source = debian_file("wpolish", "20220301-1", "/usr/share/dict/polish")
    # Names and most abbreviations have a capital.
    forms = [form for form in source.read_text("utf-8").split() if form.islower()]
    lists = dict.fromkeys(playable(language, forms).values(), WordList.GUESS)
    for base, used in base_frequencies(forms).items():
        if base in lists and used >= zipf_to_freq(_ADVANCED):
            lists[base] = WordList.NORMAL if used >= zipf_to_freq(_NORMAL) else WordList.ADVANCED
    return Proposal(lists)


def base_frequencies(forms: list[str]) -> dict[str, float]:
    """Adds up each word's forms: a verb is seldom met as its infinitive, or a noun in the nominative."""
    used = get_frequency_dict("pl")
    found = defaultdict(list)
    for form in forms:
        if form in used and simplemma.is_known(form, lang="pl"):
            found[simplemma.lemmatize(form, lang="pl")].append(used[form])
    # A base form that nobody uses owes its count to the forms of some other word.
    return {base: fsum(counts) for base, counts in found.items() if base in used}
