"""Recognises regular inflections by undoing English spelling rules."""

from collections.abc import Container

VOWELS = frozenset("aeiouy")


def stems(word: str, ending: str) -> list[str]:
    """What `word` could be without an ending that starts with a vowel: tuned, booked, tapped, tried."""
    base = word.removesuffix(ending)
    if base == word or len(base) < 2:
        return []
    found = [base + "e", base]
    if base[-1] == base[-2]:
        found.append(base[:-1])
    if base.endswith("i"):
        found.append(base[:-1] + "y")
    if base.endswith("y") and ending == "ing":
        found.append(base[:-1] + "ie")
    return [stem for stem in found if VOWELS.intersection(stem)]


def s_stems(word: str) -> list[str]:
    """What `word` could be a plural or an -s form of: cars, foxes, cries, wolves."""
    if not word.endswith("s") or word.endswith("ss"):
        return []
    found = [word[:-1], *stems(word, "es")]
    if word.endswith("ves"):
        found += [word[:-3] + "f", word[:-3] + "fe"]
    return found


def is_inflection(word: str, words: Container[str], adjectives: Container[str]) -> bool:
    """Whether `word` looks like an -s, -ed or -ing form of one of `words`, or an adjective's -er or -est."""
    return any(stem in words for stem in s_stems(word) + stems(word, "ed") + stems(word, "ing")) or any(
        stem in adjectives for stem in stems(word, "er") + stems(word, "est")
    )
