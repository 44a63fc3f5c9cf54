"""Curators' choices of daily words."""

from collections.abc import Collection, Mapping
from datetime import date
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone

from core.refusals import Code, Refusal
from game.daily import words
from game.daily.dates import DAY
from game.languages import Language
from game.rules.board import LENGTHS
from game.words.dictionary import current_lexicon
from game.words.lists import WordList
from game.words.models import DailyWord

YEARS_AHEAD = 10


class Slot(NamedTuple):
    date: date
    length: int


class Change(NamedTuple):
    """The word that the curator saw in a slot, and the one they want. Either may be empty."""

    old: str
    new: str


def last_day() -> date:
    return date(timezone.localdate().year + YEARS_AHEAD, 12, 31)


def calendar(language: Language, first: date, days: int) -> dict[Slot, DailyWord]:
    """Every slot of these days, in order. An empty one holds an unsaved daily with no word."""
    stored = DailyWord.objects.filter(language=language, date__range=(first, first + (days - 1) * DAY))
    by_slot = {Slot(daily.date, daily.length): daily for daily in stored}
    slots = (Slot(first + number * DAY, length) for number in range(days) for length in LENGTHS)
    return {slot: by_slot.get(slot) or DailyWord(language=language, **slot._asdict()) for slot in slots}


def check_normal(language: Language, word: str) -> None:
    language.check_letters(word, Code.INVALID)
    if current_lexicon(language).list_of(word) is not WordList.NORMAL:
        raise Refusal(Code.INVALID, "“{word}” is not on the Normal list.", word=word)


def has_left_normal(daily: DailyWord) -> bool:
    """Whether a draw will replace the scheduled word."""
    waiting = bool(daily.word) and not daily.published
    return waiting and current_lexicon(daily.language).list_of(daily.word) is not WordList.NORMAL


@transaction.atomic
def schedule(language: Language, changes: Mapping[Slot, Change]) -> dict[Slot, str]:
    """Store all of the changes or, if any is refused, none. Returns the refusals."""
    words.lock_calendar()
    refusals = {}
    # All are cleared first, so that two words can swap dates.
    for slot, change in changes.items():
        daily = DailyWord.objects.filter(language=language, **slot._asdict()).first()
        stored = daily.word if daily else ""
        if daily and daily.published:
            refusals[slot] = "A player has opened this daily, so it can no longer change."
        elif stored not in change:
            done = f"set this to “{stored}”" if stored else "cleared this"
            refusals[slot] = f"Somebody has just {done}. Save again to overrule them."
        elif daily:
            daily.delete()
    for slot, change in sorted(changes.items()):
        if change.new and slot not in refusals:
            try:
                _store(DailyWord(language=language, **slot._asdict(), word=change.new))
            except Refusal as refusal:
                refusals[slot] = refusal.message
    transaction.set_rollback(bool(refusals))
    return refusals


def draws(language: Language, slots: Collection[Slot], taken: Collection[str]) -> dict[Slot, str]:
    """A word by chance for each slot, while the list lasts. Nothing is stored."""
    drawn: dict[Slot, str] = {}
    for slot in sorted(slots):
        if word := words.propose(slot.date, slot.length, language, {*taken, *drawn.values()}):
            drawn[slot] = word
    return drawn


def _store(daily: DailyWord) -> None:
    if len(daily.word) != daily.length:
        raise Refusal(Code.INVALID, "This needs a word of {length} letters.", length=daily.length)
    check_normal(daily.language, daily.word)
    daily.cycle = words.cycle_for(daily)
    daily.save()
