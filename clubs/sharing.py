"""A table as text for a group chat. It has no columns, since chat fonts don't line them up."""

import unicodedata
from collections.abc import Sequence

from django.conf import settings
from django.utils.translation import gettext, pgettext

from clubs.models import Club, Table
from clubs.seasons import TableLine
from core.locales import written_date
from core.sentences import Plural, Sentence
from game.words.offered import find_language
from leaderboard.periods import Period, Span

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def season_name(season: Span) -> str:
    """`December 2026`, `21–27 December 2026` or `28 December – 3 January 2027`."""
    if season.period is Period.MONTH:
        return written_date(season.first, "YEAR_MONTH_FORMAT")
    # Translators: Django's date format for “27 December 2026”. E is the month's name as it follows a day.
    last = written_date(season.last, gettext("j F Y"))
    if season.first.month == season.last.month:
        # Translators: Django's date format for the 21 of “21–27 December 2026”.
        first = written_date(season.first, pgettext("date format", "j"))
        return f"{first}–{last}"
    # Translators: Django's date format for “28 December”. E is the month's name as it follows a day.
    first = written_date(season.first, gettext("j F"))
    return f"{first} – {last}"


def table_text(club: Club, table: Table, lines: Sequence[TableLine], season: Span, link: str) -> str:
    """Those with no points are left out, so that nobody is shown up in the chat."""
    site, dates = settings.SITE_NAME, season_name(season)
    if table is Table.DAILY:
        # Translators: a table is a ranking, and {season} its dates, as in “21–27 December 2026”.
        heading = Sentence("{site} daily table, {season}", site=site, season=dates)
    else:
        # Translators: a table is a ranking, and {season} its dates, as in “21–27 December 2026”.
        heading = Sentence("{site} party table, {season}", site=site, season=dates)
    text = [club.name, str(heading), ""]
    # As in a board's share text. A party may have been played in any language.
    if table is Table.DAILY and club.language is not find_language():
        text[1] = f"{heading}, {club.language.name}"
    for line in lines:
        if line.points:
            name = _isolated(line.member.name)
            score = Plural("{name}: {count} point", "{name}: {count} points", count=line.points, name=name)
            text.append(f"{_MEDALS.get(line.place, f'{line.place}.')} {score}")
    return "\n".join([*text, "", link])


def _isolated(name: str) -> str:
    """A name written from right to left would otherwise turn its whole line round."""
    turns = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name)
    return f"\u200e\u2068{name}\u2069" if turns else name
