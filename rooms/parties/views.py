"""A party's pages for its host: the form that opens it, its options and its results."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.decorators import form_page, page
from accounts.nicknames import needs_nickname
from accounts.sessions import current_player, player_or_new_guest
from core.limits import client_address
from core.refusals import Code, Refusal
from game.daily.dates import in_players_zone
from game.languages import language_of
from game.rules.finishes import Finish
from rooms import seats, store
from rooms.codes import counting_wrong_codes, tidy_code
from rooms.models import Placing
from rooms.parties import reports, services
from rooms.parties.forms import PartyForm
from rooms.views import missing

_MATCHES_LISTED = 30
# A party of 100 with its latecomers still has one page.
_PLAYERS_A_PAGE = 120


@form_page
@in_players_zone
def new_party(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    form = PartyForm(request, player)
    if form.is_valid():
        try:
            player, address = player_or_new_guest(request), client_address(request)
            code = services.create(
                player, form.chosen(player), form.cleaned_data["name"], form.repeat_key(), address
            )
            return redirect("room", code)
        except Refusal as refusal:
            form.add_error(None, refusal.message)
    matches = list(player.hosted_matches.order_by("-played_at")[:_MATCHES_LISTED]) if player else []
    clubs = reports.clubs_of(player) if player and any(match.club_id for match in matches) else {}
    context = {
        "form": form,
        "own_name": "" if player is None or needs_nickname(player) else player.nickname,
        "seat": player and store.room_of(player.pk),
        "matches": [(match, clubs.get(match.club_id)) for match in matches],
        "any_of_a_club": any(match.club_id for match in matches),
        "days_kept": Placing.KEPT.days,
    }
    return render(request, "parties/new.html", context)


@form_page
@in_players_zone
def options_page(request: HttpRequest, code: str) -> HttpResponse:
    player = current_player(request)
    room = store.room_of(player.pk) if player else None
    if not (player and room and room.code == tidy_code(code) and room.party and room.is_host(player.pk)):
        return missing(request, Refusal(Code.NOT_ALLOWED, "Only a party's host can change its options."))
    form = PartyForm(request, player, room)
    if form.is_valid():
        try:
            services.set_options(player, code, form.chosen(player), form.cleaned_data["name"])
            return redirect("room", room.code)
        except Refusal as refusal:
            form.add_error(None, refusal.message)
    assert room.host
    name = room.host.who.chosen_name
    context = {
        "form": form,
        "code": room.code,
        "own_name": "" if name == player.nickname and needs_nickname(player) else name,
        "under_way": room.match_under_way,
        "code_hidden": room.party.code_hidden,
    }
    return render(request, "parties/options.html", context)


@page
@in_players_zone
def results_page(request: HttpRequest, code: str) -> HttpResponse:
    player = current_player(request)
    try:
        with counting_wrong_codes(client_address(request), code):
            matches = reports.matches_hosted(player, code)
    except Refusal as refusal:
        return render(request, "parties/no_results.html", {"reason": refusal}, status=refusal.http_status)
    wanted = [one for one in matches if str(one.pk) == request.GET.get("match")]
    match = next(iter(wanted or matches), None)
    report = reports.report(match)
    finishes = {one["id"]: {board["finish"] for board in one["boards"] if board} for one in report["players"]}
    words: list[dict[str, Any]] = [
        {**word, "language": language_of(word["language"])} for word in report["words"]
    ]
    tried = [word for word in words if word["tried"]]
    room = store.room_of(player.pk) if player else None
    party = room.party if room and room.code == tidy_code(code) else None
    context = {
        "code": tidy_code(code),
        "match": match,
        "club": player and match and match.club_id and reports.clubs_of(player).get(match.club_id),
        "matches": matches,
        "report": report,
        "players": Paginator(report["players"], _PLAYERS_A_PAGE).get_page(request.GET.get("page")),
        "languages": [*dict.fromkeys(word["language"] for word in words)],
        "words": words,
        "hardest_first": sorted(
            tried, key=lambda word: (word["solved"] / word["tried"], -(word["mean_row"] or 0))
        ),
        "struggled": _first_few([one for one in report["players"] if one["struggled"]]),
        "absent": _first_few([one for one in report["players"] if finishes[one["id"]] == {Finish.IDLE}]),
        "any_void": any(Finish.VOID in one for one in finishes.values()),
        "on_the_wall": seats.is_presenting(player),
        "open": party is not None,
        "code_hidden": party and party.code_hidden,
        "days_kept": Placing.KEPT.days,
    }
    return render(request, "parties/results.html", context)


def _first_few(players: list[reports.ReportPlayerJson]) -> dict[str, Any]:
    return {"shown": players[:_PLAYERS_A_PAGE], "more": len(players[_PLAYERS_A_PAGE:])} if players else {}
