"""Each date's words. They are drawn by chance and stored, so no edit shifts one and no code foretells one.

Each language and length makes its own passes through its list.
"""

from datetime import date
from random import SystemRandom

from django.db import transaction
from django.db.models import Max, QuerySet

from core.refusals import Code, Refusal
from game.daily.dates import earliest_date_on_earth
from game.languages import Language
from game.words.dictionary import current_lexicon
from game.words.lists import Difficulty, WordList
from game.words.models import DailyCalendar, DailyWord


def first_day() -> date:
    """Fixed by the first call, which the first migration makes, at a date that has begun in every zone."""
    calendar, _ = DailyCalendar.objects.get_or_create(pk=1, defaults={"first_day": earliest_date_on_earth()})
    return calendar.first_day


def lock_calendar() -> None:
    """Until the transaction ends, so that two dates can't take the same word at once."""
    first_day()
    DailyCalendar.objects.select_for_update().get()


def word_for(day: date, length: int, language: Language) -> str:
    wanted = DailyWord(date=day, length=length, language=language)
    published = _of_its_kind(wanted).filter(date=day, published=True).first()
    return (published or _publish(wanted)).word


def cycle_for(daily: DailyWord) -> int:
    """The pass through the list that a curator's word joins. Refuses a word that this pass has had."""
    cycle, unused = _unused_words(daily)
    if daily.word not in unused:
        clash = _of_its_kind(daily).filter(word=daily.word).exclude(pk=daily.pk).latest("cycle", "date")
        raise Refusal(
            Code.NOT_ALLOWED,
            "“{word}” is the word for {date}. No word repeats until the list is used up.",
            word=daily.word,
            date=clash.date,
        )
    return cycle


def propose(day: date, length: int, language: Language, taken: set[str]) -> str | None:
    """A draw that is not stored, and is none of `taken`. None if those are all the words there are."""
    daily = DailyWord(date=day, length=length, language=language)
    unused = _unused_words(daily)[1] - taken or _answers(daily) - taken
    return _draw(unused, daily) if unused else None


def _of_its_kind(daily: DailyWord) -> QuerySet[DailyWord]:
    return DailyWord.objects.filter(language=daily.language, length=daily.length)


def _answers(daily: DailyWord) -> set[str]:
    return set(current_lexicon(daily.language).answers(daily.length, Difficulty.NORMAL))


@transaction.atomic
def _publish(wanted: DailyWord) -> DailyWord:
    lock_calendar()
    daily = _of_its_kind(wanted).filter(date=wanted.date).first() or wanted
    if not daily.published:
        # A scheduled word may have been struck from the list while it waited.
        if current_lexicon(daily.language).list_of(daily.word) is not WordList.NORMAL:
            daily.cycle, unused = _unused_words(daily)
            daily.word = _draw(unused, daily)
        daily.published = True
        daily.save()
    return daily


def _unused_words(daily: DailyWord) -> tuple[int, set[str]]:
    """The current pass through the list and the words it has left, or the next pass if it has none."""
    answers = _answers(daily)
    if not answers:
        raise Refusal(Code.UNAVAILABLE, "The site has no answers of that length.")
    others = _of_its_kind(daily).exclude(pk=daily.pk)
    cycle = others.aggregate(latest=Max("cycle", default=1))["latest"]
    unused = answers.difference(others.filter(cycle=cycle).values_list("word", flat=True))
    return (cycle, unused) if unused else (cycle + 1, answers)


def _draw(unused: set[str], daily: DailyWord) -> str:
    """Passes over the words played nearest this date, so a new pass does not echo the end of the last."""
    days_away: dict[str, int] = {}
    for word, day in _of_its_kind(daily).values_list("word", "date"):
        distance = abs((day - daily.date).days)
        days_away[word] = min(distance, days_away.get(word, distance))
    nearest = sorted(unused & days_away.keys(), key=days_away.__getitem__)[: len(unused) // 2]
    return SystemRandom().choice(list(unused.difference(nearest)))
