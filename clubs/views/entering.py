"""The ways in: founding a club, its invitation, and the link in a copied table."""

from contextlib import suppress
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.decorators import form_page
from accounts.languages import preferred_language
from accounts.locales import follow_link
from accounts.models import Player
from accounts.moderation import clean_name
from accounts.sessions import current_player, player_or_new_guest
from clubs import access, names, services
from clubs.dailies import glances
from clubs.forms import FoundingForm
from clubs.models import Club
from core.limits import client_address
from core.links import link_preview
from core.refusals import Code, Refusal
from core.sentences import Sentence
from game.daily.dates import in_players_zone
from game.daily.services import open_daily
from game.words.offered import find_language, needs_naming, offered_languages


@form_page
@in_players_zone
def clubs_page(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    zone = getattr(timezone.get_current_timezone(), "key", timezone.get_default_timezone_name())
    initial = {"tz": zone, "own_name": player and player.nickname, "language": preferred_language(request)}
    form = FoundingForm(request.POST or None, initial=initial)
    if player and form.is_valid():
        try:
            return redirect(services.found(player, **form.cleaned_data))
        except Refusal as refusal:
            form.add_error(None, refusal.message)
    context = {"form": form, "glances": glances(player, timezone.localdate()) if player else ()}
    return render(request, "clubs/list.html", context | link_preview(request, request.path))


@form_page
@in_players_zone
def invitation(request: HttpRequest, invite: str) -> HttpResponse:
    """Shows only the club's name and language. A POST joins, and opens today's daily."""
    player = current_player(request)
    try:
        club = access.find_invitation(invite, player)
    except Refusal:
        return render(request, "clubs/dead_link.html", status=404)
    if access.is_member(club, player):
        return redirect(club)
    follow_link(request, club.language)
    context: dict[str, Any] = {
        "club_name": club.name,
        "language": club.language,
        "offered": club.language in offered_languages(),
        "about": _about(club),
        "name": request.POST.get("name", _usual_name(player)),
    }
    try:
        services.check_may_join(club, player)
        if request.method == "POST":
            name = context["name"].strip() or None
            # First, so that a name that is refused makes no guest.
            if name and player is None:
                names.check_unused(club.members.all(), clean_name(name, club.language))
            player = player_or_new_guest(request)
            return _to_todays_daily(
                player, services.join(player, invite, name, address=client_address(request))
            )
    except Refusal as refusal:
        # Most often a member who has opened the link again, in another app's browser.
        context["maybe_a_member"] = names.is_used(club.members.all(), context["name"])
        barred = refusal.code in (Code.NOT_ALLOWED, Code.NOT_FOUND)
        context["barred" if barred else "problem"] = refusal.message
    return render(request, "clubs/invitation.html", context | link_preview(request, request.path))


@require_safe
@never_cache
def shared_link(request: HttpRequest, club_id: str) -> HttpResponse:
    """Leads members to their club. Others get its name, since a chat app draws no preview of a 404."""
    club = access.find_club(club_id)
    if club and access.is_member(club, current_player(request)):
        return redirect(club)
    if club is None or club.taken_down:
        return render(request, "clubs/members_only.html", status=404)
    follow_link(request, club.language)
    context = {"club_name": club.name, **link_preview(request, request.path)}
    return render(request, "clubs/members_only.html", context)


def _about(club: Club) -> Sentence:
    if needs_naming(club.language):
        return Sentence(
            "One word a day in {language}, and a table between us. "
            "Type your name and you're in: no account needed.",
            language=club.language.label,
        )
    return Sentence(
        "One word a day, and a table between us. Type your name and you're in: no account needed."
    )


def _usual_name(player: Player | None) -> str:
    if player is None or not player.is_guest:
        return player.nickname if player else ""
    chosen = player.holds.filter(uses_nickname=False).last()
    return chosen.member.name if chosen else ""


def _to_todays_daily(player: Player, club: Club) -> HttpResponse:
    # The hard-mode switch is kept in the browser, so the player's latest daily stands in for it.
    latest = player.games.filter(daily_date__isnull=False).order_by("daily_date", "started_at").last()
    with suppress(Refusal):
        game = open_daily(
            player,
            day=timezone.localdate(),
            length=club.length,
            language=find_language(club.language),
            zone=timezone.get_current_timezone(),
            hard=bool(latest and latest.hard),
        )
        if game.playing:
            return redirect("game", game.pk)
    return redirect(club)
