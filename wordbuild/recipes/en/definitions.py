"""Chooses and shortens a definition for each answer."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from wordbuild.decisions import DecisionError, Decisions
from wordbuild.recipes.en.wordnet import Sense

LONGEST = 120
# An example in quotes, or a further meaning after a semicolon that is not in brackets.
MEANING_END = re.compile(r'[;:,] *"|;(?![^(]*\))')
# WordNet quotes other words in brackets to comment on their use: (`easy' is informal).
USAGE_NOTE = re.compile(r""" \([^)]*[`"][^)]*\)$""")
BRACKETS = re.compile(r" ?\([^)]*\)")
# Where a long gloss can stop and still read as a whole phrase.
CLAUSE_START = re.compile(
    r"(?:,? (?:and|or|but|that|which)(?: is| are)?|,)?"
    r" (?=(?:and|but|that|which|having|with|usually|especially|often|used) )|[,:] "
)


def define(
    answers: Collection[str], wordnet: Mapping[str, Sequence[Sense]], decisions: Decisions
) -> dict[str, str]:
    definitions = dict(decisions.definitions)
    for word in answers:
        if word in decisions.senses:
            sense = named_sense(decisions.senses[word], wordnet)
            definitions[word] = ("" if sense.word == word else f"from {sense.word}: ") + shorten(sense.gloss)
        elif word not in definitions and (usual := everyday_sense(wordnet.get(word, ()))):
            definitions[word] = shorten(usual.gloss)
    return dict(sorted(definitions.items()))


def everyday_sense(senses: Sequence[Sense]) -> Sense | None:
    """The first fit sense of the part of speech that the tagged texts use most."""
    fit = [sense for sense in senses if not sense.proper and not sense.offensive]
    uses: Counter[str] = Counter()
    for sense in fit:
        uses[sense.part] += sense.uses
    return max(fit, key=lambda sense: uses[sense.part], default=None)


def named_sense(name: str, wordnet: Mapping[str, Sequence[Sense]]) -> Sense:
    for sense in wordnet.get(name.partition(".")[0], ()):
        if name == f"{sense.word}.{sense.part}.{sense.number}":
            return sense
    raise DecisionError(f"WordNet has no sense {name!r}; a sense is named like 'bank.n.2'.")


def shorten(gloss: str) -> str:
    """The gloss's first meaning, without examples, within `LONGEST` characters."""
    text = USAGE_NOTE.sub("", MEANING_END.split(gloss)[0].strip(" :,"))
    text = " ".join(text.replace("`", "'").replace("_", " ").split())
    if len(text) > LONGEST:
        text = BRACKETS.sub("", text).strip()
    if len(text) > LONGEST:
        stops = [match.start() for match in CLAUSE_START.finditer(text, LONGEST // 3, LONGEST)]
        text = text[: stops[-1]] if stops else text[:LONGEST].rpartition(" ")[0] + "…"
    return text
