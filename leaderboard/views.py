from dataclasses import dataclass
from itertools import chain
from typing import Any
from urllib.parse import urlencode

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext, pgettext
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from accounts.models import Player
from accounts.profiles import visible_ids
from accounts.sessions import current_player
from core.features import Feature
from core.refusals import Refusal
from core.validation import read_query
from game.rules.board import LENGTHS
from game.words.offered import page_language
from leaderboard.models import Category
from leaderboard.periods import Period, today
from leaderboard.reading import (
    BoardsQuery,
    Leaderboards,
    Placing,
    has_earlier_boards,
    points_waiting,
    read_boards,
)
from leaderboard.wording import WORDING, dates_of, figure_on


@dataclass(frozen=True)
class Tab:
    label: str
    url: str
    chosen: bool
    # On a tab for a word length, which is worded with its number.
    letters: int | None = None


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
    wording = WORDING[span.period]
    name = {present: wording.present, present.previous: wording.just_past}.get(span)
    ratings = Tab(gettext("Ratings"), reverse("rating_board") + "?friends=true" * choice.friends, False)
    periods = tabs("period", {period: str(period.label) for period in Period})
    return {
        "periods": [*periods, ratings] if Feature.RATINGS.is_on else periods,
        "lengths": [Tab(str(each), url(length=each), each == choice.length, each) for each in LENGTHS],
        "circles": tabs(
            "friends", {False: pgettext("whose leaderboard", "Everyone"), True: gettext("Friends")}
        ),
        "span": span,
        "span_name": name,
        "dates": dates_of(span),
        "running": span == present,
        "wording": wording,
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
        "unclaimed": [str(board.label) for board, entries in boards.tops.items() if not entries],
        "profiles": visible_ids(viewer, [one.player_id for one in chain(own_below, *boards.tops.values())]),
        "own": boards.own,
        "players": boards.players,
        "waiting": viewer and viewer.is_guest and points_waiting(viewer, choice),
    }


def _lines(board: Category, entries: list[Placing]) -> list[tuple[Placing, str]]:
    return [(entry, figure_on(board, entry.value)) for entry in entries]
