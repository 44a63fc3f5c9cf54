"""How the boards' page names its periods, and writes their dates and figures."""

from typing import NamedTuple

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.formats import get_format
from django.utils.text import capfirst
from django.utils.translation import gettext

from core.locales import written_date
from core.sentences import Sentence
from leaderboard.models import Category
from leaderboard.periods import Period, Span


class PeriodWording(NamedTuple):
    present: Sentence
    just_past: Sentence
    back: Sentence
    others: Sentence
    previous: Sentence
    next: Sentence
    quiet: Sentence


WORDING = {
    Period.DAY: PeriodWording(
        present=Sentence("Today"),
        just_past=Sentence("Yesterday"),
        back=Sentence("Back to today"),
        others=Sentence("Other days"),
        previous=Sentence("Previous day"),
        next=Sentence("Next day"),
        quiet=Sentence("A quiet day"),
    ),
    Period.WEEK: PeriodWording(
        present=Sentence("This week"),
        just_past=Sentence("Last week"),
        back=Sentence("Back to this week"),
        others=Sentence("Other weeks"),
        previous=Sentence("Previous week"),
        next=Sentence("Next week"),
        quiet=Sentence("A quiet week"),
    ),
    Period.MONTH: PeriodWording(
        present=Sentence("This month"),
        just_past=Sentence("Last month"),
        back=Sentence("Back to this month"),
        others=Sentence("Other months"),
        previous=Sentence("Previous month"),
        next=Sentence("Next month"),
        quiet=Sentence("A quiet month"),
    ),
}


def dates_of(span: Span) -> str:
    match span.period:
        case Period.DAY:
            # Translators: A date with its short weekday, in the letters of Django's date filter.
            return capfirst(written_date(span.first, gettext("D j F Y")))
        case Period.WEEK:
            # Translators: A day and short month, in the letters of Django's date filter.
            first = written_date(span.first, gettext("j M"))
            # Translators: A date with a short month, in the letters of Django's date filter.
            last = written_date(span.last, gettext("j M Y"))
            return f"{first} – {last}"
        case Period.MONTH:
            return capfirst(written_date(span.first, gettext("F Y")))


def figure_on(board: Category, value: float) -> str:
    return _stopwatch(value) if board == Category.QUICKEST else intcomma(value)


def _stopwatch(seconds: float) -> str:
    """`0:07.25`, or `2:01:05.00`."""
    minutes, hundredths = divmod(round(seconds * 1000) // 10, 6000)
    lead = f"{minutes // 60}:{minutes % 60:02}" if minutes >= 60 else minutes
    return f"{lead}:{hundredths // 100:02}{get_format('DECIMAL_SEPARATOR')}{hundredths % 100:02}"
