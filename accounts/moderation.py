"""May this be shown? Every nickname, name, title and clue is tidied and read here, in one way.

What a person or a club is called may hold neither swearing nor a slur. A pack's name and a clue are held
only to slurs, since a lesson may be about Hitler or sex. Whole words count, not letters inside a word, so
Nazifa and Darshit pass. The filter can still stop a real name, so no refusal passes judgement on one.

`language` is that of the party, club or pack, or its code. With none, a text is read as English.
"""

import re
import unicodedata
from collections.abc import Collection, Iterator
from importlib import import_module
from itertools import pairwise, product
from typing import Protocol, cast

from django.conf import settings
from django.utils.module_loading import import_string

from accounts import disguises
from accounts.rude_words import GIVEN_NAMES, JIBES, OPENERS, RUDE, RUDE_SIGNS, SURNAMES, UNMISTAKABLE, any_of
from accounts.spelling import nickname_key
from core.lookalikes import visible
from core.refusals import Code, Refusal
from core.sentences import Plural
from core.text import one_line

LONGEST_NAME = 20

_STAFF = any_of("""
    admin.* .{2,}admins? .*moderator.* .*wizordle.* .*sitestaff.* .*(?:staff|support)team.*
    curator helpdesk mods? official staff support sysop system
""")
_BEFORE = re.compile(f"(?:{JIBES.pattern}|{RUDE.pattern}|{OPENERS.pattern})*")
_AFTER = re.compile(f"(?:{JIBES.pattern}|{RUDE.pattern})*")

# Unicode calls these letters or signs, but they draw nothing.
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u2800\u3164\uffa0"), " ")
# More than any script puts on one letter. A taller stack would cover its neighbours on the big screen.
_MOST_MARKS_ON_A_LETTER = 4


class Screen(Protocol):
    """What `game` knows of one language's words. The setting WORD_SCREEN finds it."""

    def excuses(self, english: str) -> bool: ...

    def is_english_slur(self, word: str) -> bool: ...

    def finds_own_slur(self, text: str, disguised: Collection[str]) -> bool: ...

    def finds_abuse(self, name: str, disguised: Collection[str]) -> bool: ...


class NicknameRules(Protocol):
    """What `game` knows of all the site's languages. The setting NICKNAME_RULES finds it."""

    def is_site_letter(self, letter: str) -> bool: ...

    def is_reserved(self, word: str, role: str) -> bool: ...


def tidy(text: str) -> str:
    """The text as it is shown, on one line. It is empty if nothing of it can be seen."""
    shown = unicodedata.normalize("NFC", one_line(text.translate(_BLANKS)))
    if "M" * (_MOST_MARKS_ON_A_LETTER + 1) in "".join(unicodedata.category(c)[0] for c in shown):
        raise Refusal(Code.INVALID, "There are too many accents on one letter.")
    return shown if visible(shown) else ""


def tidy_name(text: str) -> str:
    """A name for a party or a club, in any script. Whoever runs it may give any, so it isn't filtered."""
    name = tidy(text)
    if not any(unicodedata.category(c)[0] in "LNS" for c in name) or len(name) > LONGEST_NAME:
        raise Refusal(
            Code.INVALID,
            Plural(
                "A name has {count} character, a letter.",
                "A name has 1 to {count} characters, with at least one letter.",
                count=LONGEST_NAME,
            ),
        )
    return name


def clean_name(text: str, language: object = None) -> str:
    """The name that someone gives for themselves."""
    name = tidy_name(text)
    if is_offensive(name, language):
        raise Refusal(
            Code.INVALID,
            "Our word filter stopped that name. If it is really yours, we're sorry: "
            "use another for now, and ask the organiser to change it.",
        )
    return name


def check_letters(nickname: str) -> None:
    for letter in filter(str.isalpha, nickname):
        # Every site's guests have A to Z in their names.
        if not (letter.isascii() or _nickname_rules().is_site_letter(letter)):
            raise Refusal(Code.INVALID, "“{letter}” isn't a letter in this site's languages.", letter=letter)


def is_word_for_guest(word: str) -> bool:
    """In any of the site's languages. No player can choose a nickname that opens with one."""
    return word.lower() == "guest" or _nickname_rules().is_reserved(word, "guest")


def check_nickname(nickname: str, *, vouched: bool = False) -> None:
    """A nickname is seen across the site, so it may not pose as a guest, a bot or staff either."""
    readings = disguises.readings(nickname)
    wholes, words = set(map("".join, readings)), disguises.words_of(nickname, readings)
    written = disguises.written_words(nickname)

    def reserved(role: str, candidates: Collection[str]) -> bool:
        return any(_nickname_rules().is_reserved(word, role) for word in candidates)

    opening = re.split("[0-9_-]", nickname)[0]
    if (
        any(re.fullmatch("guest.?", whole) for whole in wholes)
        or is_word_for_guest(opening)
        or reserved("guest", wholes)
    ):
        raise Refusal(Code.INVALID, "Nicknames like that are kept for guests.")
    if (
        "bot" in words
        or any(re.fullmatch("(owl|toad|raven|newt|moth|easy|medium|hard)bot", w) for w in wholes)
        or reserved("bot", words | written)
    ):
        raise Refusal(Code.INVALID, "Nicknames like that are kept for bots.")
    if (
        any(map(_STAFF.fullmatch, words))
        or nickname_key(settings.SITE_NAME) in map(nickname_key, words | written)
        or reserved("staff", words | written)
    ):
        raise Refusal(Code.INVALID, "That nickname looks like the site's staff. Choose another.")
    if not vouched and is_offensive(nickname):
        raise Refusal(
            Code.INVALID,
            "Our word filter stopped that nickname. If it is your real name, we're sorry: try another.",
        )


def is_offensive(name: str, language: object = None) -> bool:
    screen, readings = _screen(language), disguises.readings(name)
    if not RUDE_SIGNS.isdisjoint(name) or any(map(_is_unmistakable, readings)):
        return True
    words = disguises.words_of(name, readings)
    if screen.finds_abuse(name, words):
        return True
    words = {word for word in words if not screen.excuses(word)}
    rude = {parts for word in words for parts in _partitions(word) if _is_rude(parts[1], screen)}
    if rude and _are_real_names({core for _, core, _ in rude}, name):
        return any(map(JIBES.fullmatch, words.union(*rude)))
    return bool(rude)


def holds_slur(text: str, language: object = None) -> bool:
    """By whole words, which are not run together: an otter may have a wet back, and belong to Jaap."""
    screen = _screen(language)
    pairs = {pair for reading in disguises.readings(text) for pair in pairwise(("", *reading))}
    return screen.finds_own_slur(text, {word for _, word in pairs}) or any(
        JIBES.fullmatch(before) or not (GIVEN_NAMES.fullmatch(word) and word.title() in text)
        for before, word in pairs
        if screen.is_english_slur(word)
    )


def _is_rude(word: str, screen: Screen) -> bool:
    return bool(RUDE.fullmatch(word)) or screen.is_english_slur(word)


def _screen(language: object) -> Screen:
    screen: Screen = import_string(settings.WORD_SCREEN)(language)
    return screen


def _nickname_rules() -> NicknameRules:
    return cast(NicknameRules, import_module(settings.NICKNAME_RULES))


def _is_unmistakable(reading: tuple[str, ...]) -> bool:
    """A term may run on into the next word only from the start of one, which spares Yusuf Uçkan."""
    return any(
        UNMISTAKABLE.search(word) or UNMISTAKABLE.match("".join(reading[at:]))
        for at, word in enumerate(reading)
    )


def _partitions(word: str) -> Iterator[tuple[str, str, str]]:
    """Each way to take known words off its ends, or none: `bigwolfhead` gives big, wolf and head, too."""
    cuts = range(len(word) + 1)
    starts = [at for at in cuts if _BEFORE.fullmatch(word, 0, at)]
    ends = [at for at in cuts if _AFTER.fullmatch(word, at)]
    return (
        (word[:start], word[start:end], word[end:]) for start, end in product(starts, ends) if start < end
    )


def _are_real_names(rude: set[str], name: str) -> bool:
    """Only as they are spelled: Dick is a name, and D1ck is not."""
    letters = re.sub("[^a-z]", "", disguises.plain(name).lower())
    return all(
        word in letters if GIVEN_NAMES.fullmatch(word) else SURNAMES.fullmatch(word) and word in letters[1:]
        for word in rude
    )
