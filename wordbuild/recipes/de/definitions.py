"""Makes a short definition of each answer's first sense in Wiktionary."""

import re
from collections.abc import Mapping

from game.languages import Language
from wordbuild.recipes.de.forms import Glosses

_LONGEST = 100
_ASIDE = re.compile(r"\s*(\([^()]*\)|\[[^\[\]]*\])")
_LABEL = re.compile(r"^[^:;]{1,60}: ")
_EXAMPLES = re.compile(r",? (wie )?(zum Beispiel|z\. ?B\.|beispielsweise|siehe|insbesondere)\W.*")
# The dump's templates were cut out, which leaves some senses with stray signs or without their end.
_BROKEN = re.compile(r"[^\w ,/„“’°%-]|^\W|, ?,|\b(de[mnrs]|die|das|eine?[mnrs]?|und|oder|für|von)$")


def define(language: Language, answers: Mapping[str, str], glosses: Glosses) -> dict[str, str]:
    """A later sense is seldom the everyday one, so a word whose first is of no use has no definition."""
    definitions = {}
    for word, spelling in answers.items():
        if usable := clauses(glosses.get(spelling, [""])[0]):
            # A definition is also a clue, so it should say something and not give the word away.
            definitions[word] = min(usable, key=lambda text: (word in language.fold(text), " " not in text))
    return definitions


def clauses(sense: str) -> list[str]:
    while _ASIDE.search(sense):
        sense = _ASIDE.sub("", sense)
    parts = (_EXAMPLES.sub("", part).strip(" ,.") for part in _LABEL.sub("", sense).split(";"))
    return [
        " ".join(part.split())
        for number, part in enumerate(parts)
        if number < 2 and 0 < len(part) <= _LONGEST and not _BROKEN.search(part)
    ]
