"""Who gets a club's pages; its own page, its calendar file, and its part of the daily's result."""

from collections.abc import Callable, Collection
from datetime import date
from functools import wraps
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from accounts.decorators import page
from accounts.sessions import current_player
from clubs import access, champions, meetings, parties, places, seasons, sharing
from clubs.claims import waiting
from clubs.claims.serializers import to_judge
from clubs.claims.services import likely_twin
from clubs.dailies import day_in
from clubs.models import Club, Holder, Member, Table
from clubs.seasons import TableLine, table_for
from core.links import absolute_url
from core.locales import first_weekday
from core.refusals import Refusal
from game.daily import dates
from game.daily.words import first_day
from game.languages import Language
from game.play.models import Result
from game.play.views import own_game
from game.words.offered import offered_languages
from leaderboard.periods import Period, Span

_SEASONS_SHOWN = 6
# A large club's page shows this much at first, and links to the rest. A class's table is whole.
_FIRST_BOARDS, _BOARDS_A_PAGE, _FIRST_LINES = 12, 36, 40
# In the daily's result. The rest are on each club's page.
_CLUBS_WITH_BOARDS = 3
_BOARDS_A_CLUB = 4


def for_members(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Passes the caller's `Holder` in place of the club's id. A refusal is shown on the club's page."""

    @wraps(view)
    @never_cache
    def checked(request: HttpRequest, club_id: str, **arguments: Any) -> HttpResponse:
        try:
            viewer = access.find_holder(current_player(request), club_id, even_taken_down=True)
        except Refusal:
            return members_only(request, club_id)
        if viewer.club.taken_down and arguments.get("act") != "leave":
            return render(request, "clubs/taken_down.html", {"club": viewer.club}, status=404)
        try:
            return view(request, viewer, **arguments)
        except Refusal as refusal:
            messages.error(request, refusal.message)
            return redirect(viewer.club)

    return checked


def members_only(request: HttpRequest, club_id: str) -> HttpResponse:
    """Most often this is a member in another browser, so it asks who they are."""
    player, club = current_player(request), access.find_club(club_id)
    if club and waiting.made_by(player).filter(club=club).exists():
        return redirect("club_claim", club.pk)
    door = club if club and not club.taken_down else None
    return render(request, "clubs/members_only.html", {"door": door}, status=404)


@page
@dates.in_players_zone
@for_members
def club_page(request: HttpRequest, viewer: Holder) -> HttpResponse:
    club, member, today = viewer.club, viewer.member, timezone.localdate()
    # Or the page would stay on this date when it is opened again tomorrow.
    if request.GET.get("date") == today.isoformat():
        return redirect(club)
    members = club.places()
    earliest = min(today, max(first_day(), club.season_of(club.founded_at.date() - dates.DAY).first))
    day = min(max(_date_asked(request, today), earliest), dates.latest_date_on_earth())
    season = club.season_of(day)
    # Parties go by the club's date, which at a season's edge may be in another season than the member's.
    spans = {Table.DAILY: season, Table.PARTY: club.season_of(club.today()) if day == today else season}
    ranked = [each for each in members if viewer.sees_tables or each == member]
    tables = {table: table_for(club, ranked, table, span) for table, span in spans.items()}
    own = next(line for line in tables[Table.DAILY] if line.member == member)
    link, that_day = _shared_link(request, club), day_in(viewer, members, day)
    context = {
        "claims": to_judge(viewer),
        "own_claim": waiting.made_by(viewer.player).filter(club=club).first(),
        "twin": likely_twin(viewer),
        "club": club,
        "member": member,
        "members": members,
        "sees_tables": viewer.sees_tables,
        **ways_in(request, viewer, members),
        "today": today,
        "date": day,
        "earlier": day > earliest and day - dates.DAY,
        "later": day < dates.latest_date_on_earth() and day + dates.DAY,
        "late": timezone.now() >= dates.streak_deadline(day, timezone.get_current_timezone()),
        "day": that_day,
        **_boards_shown(request, that_day.boards or [], member),
        "begun": viewer.player.games.filter(daily_date=day, **club.puzzle).exists(),
        "offered": club.language in offered_languages(),
        "season": season,
        "current": season.first <= today <= season.last,
        "days_left": (season.last - today).days,
        "closes_at": seasons.closes_at(season.last),
        "settled": season.last <= seasons.latest_closed_date(),
        "best_dates": seasons.BEST_DATES[season.period],
        "own_days": _own_days(own, season, earliest, today),
        "honours": champions.honours(viewer, day, _SEASONS_SHOWN),
        "in_party": parties.names_present(club),
        "meeting": meetings.next_meeting(club),
    }
    for table, lines in tables.items():
        listed = [line for line in lines if line.points or table is Table.DAILY]
        most = len(listed) if request.GET.get("table") == table.value else _FIRST_LINES
        shown = [line for at, line in enumerate(listed) if at < most or line.member == member]
        context[table.value] = {
            "name": table.value,
            "lines": shown,
            "is_cut": len(shown) < len(listed),
            "leaders": [line for line in lines if viewer.sees_tables and line.place == 1 and line.points],
            "text": sharing.table_text(club, table, lines, spans[table], link),
            "season_name": sharing.season_name(spans[table]),
        }
    return render(request, "clubs/club.html", context)


@require_safe
@for_members
def calendar_file(request: HttpRequest, viewer: Holder) -> HttpResponse:
    club = viewer.club
    if (start := meetings.next_meeting(club)) is None:
        raise Http404
    calendar = meetings.calendar_file(club, start, _shared_link(request, club))
    saved_as = content_disposition_header(True, f"{slugify(club.name) or 'club'}.ics")
    return HttpResponse(calendar, "text/calendar; charset=utf-8", headers={"Content-Disposition": saved_as})


@require_safe
@gzip_page
@never_cache
def after_daily(request: HttpRequest, game_id: str) -> HttpResponse:
    """The piece of the result that a page asks for when its board ends, and while a claim waits."""
    game = own_game(request, game_id)
    if game is None or game.daily_date is None or game.playing:
        raise Http404
    context = after_daily_context(request, game.daily_date, game.length, game.language)
    return render(request, "clubs/_after_daily.html", context | {"fetched": True})


def after_daily_context(request: HttpRequest, day: date, length: int, language: Language) -> dict[str, Any]:
    holds = Holder.objects.filter(player=current_player(request), club__taken_down=False)
    own = list(holds.select_related("club", "member", "player"))
    in_language = [viewer for viewer in own if viewer.club.language is language]
    counting = [viewer for viewer in in_language if viewer.club.length == length]
    shown = counting[:_CLUBS_WITH_BOARDS]
    clubs = []
    for viewer in shown:
        that_day = day_in(viewer, viewer.club.places(), day)
        others = [(other, result) for other, result in that_day.boards or () if other != viewer.member]
        clubs.append(
            {
                "club": viewer.club,
                "sees_tables": viewer.sees_tables,
                "boards": others[:_BOARDS_A_CLUB],
                "others": len(others),
                "second_go": that_day.own and that_day.own.player_id != viewer.player_id,
            }
        )
    return {
        "own_claims": waiting.made_by(current_player(request)).filter(
            club__language=language, club__length=length
        ),
        "date": day,
        "clubs": clubs,
        "counts_in": [viewer.club for viewer in counting],
        "more_clubs": [viewer.club for viewer in in_language if viewer not in shown],
        "other_languages": [viewer.club for viewer in own if viewer not in in_language],
    }


def ways_in(request: HttpRequest, viewer: Holder, members: Collection[Member]) -> dict[str, Any]:
    """For the parts of a page that bring people in: the link, and the owner's pupils and cards."""
    invite = viewer.invite
    return {
        "invitation": invite and absolute_url(request, reverse("club_invitation", args=[invite])),
        "pupils": set(viewer.club.holders.pupils().values_list("member", flat=True)),
        # Left lazy, since only the owner's pages read it.
        "with_cards": viewer.club.holders.with_cards().values_list("member", flat=True),
        "has_room": len(members) < places.MOST_MEMBERS,
    }


def _boards_shown(request: HttpRequest, boards: list[tuple[Member, Result]], own: Member) -> dict[str, Any]:
    if "page" in request.GET:
        page = Paginator(boards, _BOARDS_A_PAGE).get_page(request.GET["page"])
        return {"boards": page, "page": page}
    shown = [board for at, board in enumerate(boards) if at < _FIRST_BOARDS or board[0] == own]
    return {"boards": shown, "more_boards": len(boards) - len(shown)}


def _shared_link(request: HttpRequest, club: Club) -> str:
    return absolute_url(request, reverse("club_link", args=[club.pk]))


def _date_asked(request: HttpRequest, today: date) -> date:
    try:
        return date.fromisoformat(request.GET["date"])
    except (KeyError, ValueError):
        return today


def _own_days(line: TableLine, season: Span, earliest: date, today: date) -> list[dict[str, Any] | None]:
    """A calendar's cells. A week's season fills one row, whichever day the reader's weeks begin on."""
    cells = [
        {
            "date": day,
            "points": line.by_date.get(day),
            "dropped": bool(line.by_date.get(day)) and day not in line.counted,
            "open": earliest <= day <= today,
        }
        for day in season.days
    ]
    blanks = (season.first.weekday() - first_weekday()) % 7 if season.period is Period.MONTH else 0
    return [*[None] * blanks, *cells]
