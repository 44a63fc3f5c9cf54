from dataclasses import dataclass
from itertools import chain
from typing import Any
from urllib.parse import urlencode

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.dateformat import format as format_date
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from accounts.models import Player
from accounts.profiles import visible_ids
from accounts.sessions import current_player
from core.refusals import Refusal
from core.validation import read_query
from game.rules.board import LENGTHS
from game.words.offered import page_language
from leaderboard.models import Category
from leaderboard.periods import Period, Span, today
from leaderboard.reading import (
    BoardsQuery,
    Leaderboards,
    Placing,
    has_earlier_boards,
    points_waiting,
    read_boards,
)

_PRESENT = {Period.DAY: "Today", Period.WEEK: "This week", Period.MONTH: "This month"}
_JUST_PAST = {Period.DAY: "Yesterday", Period.WEEK: "Last week", Period.MONTH: "Last month"}


@dataclass(frozen=True)
class Tab:
    label: str
    url: str
    chosen: bool


@require_safe
@vary_on_headers("Accept-Language")
def leaderboard(request: HttpRequest) -> HttpResponse:
    viewer = current_player(request)
    choice, complaint = read_query(BoardsQuery, request.GET.dict())
    choice.language = page_language(request)
    # Without one, the address is the reader's own language's. One that was chosen stays in every link.
    named = {"language": choice.language.code} if "language" in request.GET else {}
    context = {"choice": choice, "language": choice.language, "complaint": complaint} | _controls(
        choice, named
    )
    try:
        context |= _boards(read_boards(choice, viewer), choice, viewer)
    except Refusal as refusal:
        context["needs_account"] = refusal.message
    return render(request, "leaderboard/page.html", context, status=400 if complaint else 200)


def _controls(choice: BoardsQuery, named: dict[str, str]) -> dict[str, Any]:
    def url(**changes: Any) -> str:
        changed = choice.model_copy(update=changes)
        return "?" + urlencode(
            changed.model_dump(mode="json", exclude={"language"}, exclude_defaults=True) | named
        )

    def tabs(field: str, labels: dict[Any, str]) -> list[Tab]:
        chosen = getattr(choice, field)
        return [Tab(label, url(**{field: value}), value == chosen) for value, label in labels.items()]

    span, present = choice.span, choice.period.around(today())
    name = {present: _PRESENT[span.period], present.previous: _JUST_PAST[span.period]}.get(span)
    ratings = Tab("Ratings", reverse("rating_board") + "?friends=true" * choice.friends, False)
    return {
        "periods": [*tabs("period", {period: str(period.label) for period in Period}), ratings],
        "lengths": tabs("length", {length: str(length) for length in LENGTHS}),
        "circles": tabs("friends", {False: "Everyone", True: "Friends"}),
        "span": span,
        "span_name": name,
        "dates": _dates(span),
        "running": span == present,
        "present_name": _PRESENT[span.period],
        "present_url": url(date=None),
        "earlier_url": has_earlier_boards(choice) and url(date=span.previous.first),
        "later_url": span != present and url(date=None if span.next == present else span.next.first),
        "play_url": f"/?{urlencode(named)}" if named else "/",
        "time_zone": settings.TIME_ZONE.replace("_", " "),
    }


def _boards(boards: Leaderboards, choice: BoardsQuery, viewer: Player | None) -> dict[str, Any]:
    points = boards.tops[Category.POINTS]
    own_below = [boards.own] if boards.own and boards.own not in points else []
    return {
        "podium": points[:3],
        "rest": _lines(Category.POINTS, [*points[3:], *own_below]),
        "lines": {board.value: _lines(board, entries) for board, entries in boards.tops.items()},
        "unclaimed": [board.label for board, entries in boards.tops.items() if not entries],
        "profiles": visible_ids(viewer, [one.player_id for one in chain(own_below, *boards.tops.values())]),
        "own": boards.own,
        "players": boards.players,
        "waiting": viewer and viewer.is_guest and points_waiting(viewer, choice),
    }


def _lines(board: Category, entries: list[Placing]) -> list[tuple[Placing, str]]:
    write = _stopwatch if board == Category.QUICKEST else "{:,}".format
    return [(entry, write(entry.value)) for entry in entries]


def _stopwatch(seconds: float) -> str:
    """`0:07.25`, or `2:01:05.00`."""
    minutes, hundredths = divmod(round(seconds * 1000) // 10, 6000)
    lead = f"{minutes // 60}:{minutes % 60:02}" if minutes >= 60 else minutes
    return f"{lead}:{hundredths / 100:05.2f}"


def _dates(span: Span) -> str:
    match span.period:
        case Period.DAY:
            return format_date(span.first, "D j F Y")
        case Period.WEEK:
            return f"{format_date(span.first, 'j M')} – {format_date(span.last, 'j M Y')}"
        case Period.MONTH:
            return format_date(span.first, "F Y")
