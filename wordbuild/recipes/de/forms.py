"""Tells words from names. A capital doesn't, since every German noun has one."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence

Glosses = Mapping[str, Sequence[str]]

_PERSON = re.compile(r"(Vor|Familien|Nach)name\b")
_NAME = re.compile(
    r"(Vor|Familien|Nach|Eigen|Kose|Marken)name|(Kurz|Kose)form|Ortsteil|Ortschaft|Stadtteil|Bundesland|Mythologie"
    r"|\b(\w*[Ss]tadt|\w*[Gg]emeinde|\w*[Ss]taat|(Neben|Zu)fluss|Fluss|Insel|Ort|Dorf|Land|Region|Provinz|Kanton|\w*[Gg]ebirge)"
    r"\b(,| (in|im|an|am|auf|der|des|von|und|zwischen)\b)"
)
_ENDINGS = ("", "e", "en", "er", "ern", "es", "n", "s")
_UMLAUTS = str.maketrans("äöü", "aou")


def base_forms(nouns: Collection[str], glosses: Glosses) -> list[str]:
    """Wiktionary gives senses only to base forms, and Wikidata says which of them are common nouns."""
    return [
        word
        for word, senses in glosses.items()
        if (word.islower() or (word.istitle() and word in nouns)) and not _PERSON.search(senses[0])
    ]


def ordinary_forms(
    wikidata: Iterable[str], wiktionary: Collection[str], nouns: Collection[str], glosses: Glosses
) -> set[str]:
    """In lower case, which is how Wikidata's forms come."""
    names = {w.lower() for w, senses in glosses.items() if w.istitle() and all(map(_NAME.search, senses))}
    common = {w.lower() for w in (*nouns, *glosses) if w.istitle()} - names
    acronyms = {w.lower() for w in (*nouns, *wiktionary) if not w[1:].islower()}

    def declines_a_noun(form: str) -> bool:
        stems = {form.removesuffix(ending) for ending in _ENDINGS}
        return any(stem in common or stem.translate(_UMLAUTS) in common for stem in stems)

    unfit = names | acronyms
    return {
        *filter(str.islower, wiktionary),
        *filter(declines_a_noun, (word.lower() for word in wiktionary if word.istitle())),
        *(w for w in wikidata if not unfit & {w, w.removesuffix("s")} or w in common),
    }
