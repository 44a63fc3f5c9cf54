"""What needs attention. No panel reads the results, so the page costs the same however many there are."""

from collections import defaultdict
from collections.abc import Callable, Container
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from django.conf import settings
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from accounts import presence
from core import liveness
from game.daily import scheduling
from game.languages import Language
from game.models import DailyWord, ReportedWord
from game.rules.board import LENGTHS
from game.stats import answer_figures
from game.words.curation import refused
from game.words.dictionary import current_lexicon
from game.words.lists import WordList
from game.words.offered import offered_languages
from rooms.models import RoomRow, SeatRow
from website.admin import flags

_LINES_SHOWN = 5
# Beat sends 10 to 60 jobs a minute, so this is about a minute's worth at the least.
_LONG_QUEUE = 50


class Service(NamedTuple):
    name: str
    # "good", "bad" or, if it is unknown or not in use, "none".
    state: str
    remark: str


def panels(request: HttpRequest, language: Language) -> dict[str, Any]:
    """Only those that the viewer may see. None of them stores a language's words."""
    may = request.user.has_perm
    offered: dict[str, tuple[bool, Callable[[], Any]]] = {
        "flags": (may("accounts.view_flag") or may("accounts.change_flag"), partial(flags.panel, request)),
        "reports": (
            may("game.view_reportedword") or may("game.change_reportedword"),
            partial(_reports, language),
        ),
        "refused": (may("game.view_refusedguess"), partial(_refused, language)),
        "answers": (may("game.view_answerfigures"), partial(_answers, language)),
        "dailies": (may("game.view_dailyword") or may("game.change_dailyword"), partial(_dailies, language)),
        "now": (may("accounts.view_player"), _now),
        "services": (request.user.is_superuser, services),
    }
    shown = {name: read() for name, (allowed, read) in offered.items() if allowed}
    return shown | {"elsewhere": _work_elsewhere(language, shown)}


def services() -> list[Service]:
    if not settings.REDIS_URL:
        return [
            Service("Redis", "none", "Not set up. One web process needs none."),
            Service("Worker and beat", "none", "Not needed: the web process runs their jobs itself."),
        ]
    seen = liveness.observe()
    if seen is None:
        unknown = "Unknown while Redis is away."
        return [
            Service("Redis", "bad", "Not answering. Play goes on, but mail and leaderboards wait."),
            Service("Worker", "none", unknown),
            Service("Beat", "none", unknown),
        ]
    silent = f"No sign of life for {liveness.SILENT_AFTER_SECONDS} seconds or more."
    if not seen.worker:
        worker = Service("Worker", "bad", f"{silent} Mail and leaderboards wait.")
    elif seen.jobs_waiting >= _LONG_QUEUE:
        worker = Service("Worker", "bad", f"Running, but {seen.jobs_waiting:,} jobs are waiting.")
    else:
        worker = Service("Worker", "good", "Running.")
    beat = ("good", "Running.") if seen.beat else ("bad", f"{silent} Leaderboards and clean-ups wait.")
    return [Service("Redis", "good", "Answering."), worker, Service("Beat", *beat)]


def _waiting_reports(language: Language) -> QuerySet[ReportedWord]:
    return ReportedWord.objects.filter(language=language, status=ReportedWord.Status.OPEN)


def _shared_refusals(language: Language) -> list[Any]:
    # What only one player tried is nearly always a slip of the finger.
    shared = refused.acceptable().filter(language=language, dismissed=False, players__gt=1)
    lines = shared.values_list("word", "players", named=True)
    # An upgrade may have brought a word, which no row shows until curators open its language.
    return [
        line for line in lines if current_lexicon(language).list_of(line.word) in (None, WordList.REMOVED)
    ]


def _reports(language: Language) -> dict[str, Any]:
    waiting = _waiting_reports(language)
    return {"count": waiting.count(), "first": list(waiting.order_by("-count", "-last_at")[:_LINES_SHOWN])}


def _refused(language: Language) -> dict[str, Any]:
    shared = _shared_refusals(language)
    return {"count": len(shared), "first": shared[:_LINES_SHOWN]}


def _answers(language: Language) -> dict[str, int]:
    return {"played": answer_figures.count_played(language), **answer_figures.count_misplaced(language)}


def _work_elsewhere(shown: Language, allowed: Container[str]) -> dict[Language, dict[str, int]]:
    """The other languages in which something waits for this viewer, with how much of each kind."""
    elsewhere = {}
    for language in offered_languages():
        if language is not shown:
            work = answer_figures.count_misplaced(language) if "answers" in allowed else {}
            work["reports"] = _waiting_reports(language).count() if "reports" in allowed else 0
            work["refused"] = len(_shared_refusals(language)) if "refused" in allowed else 0
            if any(work.values()):
                elsewhere[language] = work
    return elsewhere


def _dailies(language: Language) -> dict[str, Any]:
    days: dict[date, list[tuple[DailyWord, bool]]] = defaultdict(list)
    for slot, daily in scheduling.calendar(language, timezone.localdate(), 7).items():
        days[slot.date].append((daily, scheduling.has_left_normal(daily)))
    return {"lengths": LENGTHS, "days": dict(days)}


def _now() -> dict[str, int]:
    return {
        "online": presence.everyone_online().count(),
        "rooms": RoomRow.objects.filter(closed_at=None).count(),
        "seated": SeatRow.objects.count(),
    }
