"""Brazilian Portuguese: the forms of VERO, LibreOffice's spelling dictionary, with its stems as answers.

VERO files many a noun under a verb (casa under casar), and the decisions make those answers.
"""

from game.languages import Language
from wordbuild.build import Proposal
from wordbuild.decisions import Decisions
from wordbuild.hunspell import read_hunspell
from wordbuild.ranking import rank


def propose(language: Language, decisions: Decisions) -> Proposal:
    stems = read_hunspell("dictionary-pt")
    # Capitals mark names and abbreviations.
    forms = {form for stem in stems if stem.islower() for form in stems[stem] if form.islower()}
    # Some plurals are stems too, so that they can take a diminutive.
    plurals = {form + "s" for form in forms if form.endswith("o")}
    return rank(language, forms, (forms & stems.keys()) - plurals)
