"""Spells out the short words of a hunspell dictionary, which stores stems and rules for their affixes."""

from collections.abc import Iterable, Iterator

from spylls.hunspell import Dictionary

from game.rules.board import LENGTHS
from wordbuild.packages import npm_file

_LONGEST = max(LENGTHS)
# An ending can be shorter than the one that it replaces.
_LONGEST_STEM = _LONGEST + 4


def read_hunspell(package: str) -> dict[str, set[str]]:
    """The short forms of each stem of an npm dictionary, as it writes them. Compounds are left out."""
    dictionary = Dictionary.from_files(str(npm_file(package, "index.dic").with_suffix("")))
    aff = dictionary.aff
    forms: dict[str, set[str]] = {}
    forbidden = {entry.stem for entry in dictionary.dic.words if aff.FORBIDDENWORD in entry.flags}
    unfinished = {aff.NEEDAFFIX, aff.ONLYINCOMPOUND}

    def suffixed(word: str, flags: Iterable[str], longest: int) -> Iterator[tuple[str, set[str], bool]]:
        for rule in (rule for flag in flags for rule in aff.SFX.get(flag, ())):
            kept = len(word) - len(rule.strip)
            if (
                kept + len(rule.add) <= longest
                and word.endswith(rule.strip)
                and rule.cond_regexp.search(word)
            ):
                yield word[:kept] + rule.add, rule.flags, rule.crossproduct

    def prefixed(word: str, flags: Iterable[str]) -> Iterator[str]:
        for rule in (rule for flag in flags for rule in aff.PFX.get(flag, ())):
            if word.startswith(rule.strip) and rule.cond_regexp.search(word):
                yield rule.add + word[len(rule.strip) :]

    for entry in dictionary.dic.words:
        if len(entry.stem) > _LONGEST_STEM or entry.flags & {aff.FORBIDDENWORD, aff.ONLYINCOMPOUND}:
            continue
        found: set[str] = set()
        for word, flags, crosses in [(entry.stem, None, True), *suffixed(entry.stem, entry.flags, _LONGEST)]:
            if not unfinished & (entry.flags if flags is None else flags):
                found.add(word)
            if flags:
                found.update(twice for twice, _, _ in suffixed(word, flags, _LONGEST))
            if crosses and len(word) <= _LONGEST:
                found.update(prefixed(word, entry.flags | (flags or set())))
        if short := {word for word in found - forbidden if len(word) <= _LONGEST}:
            forms.setdefault(entry.stem, set()).update(short)
    return forms
