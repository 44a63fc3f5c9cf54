"""The ways in: founding a club, its invitation, and the link in a copied table or a shared result."""

from contextlib import suppress
from datetime import date
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone

from accounts.decorators import form_page
from accounts.languages import preferred_language
from accounts.locales import follow_link
from accounts.models import Player
from accounts.moderation import clean_name
from accounts.sessions import current_player, player_or_new_guest
from clubs import access, names, places, services
from clubs.claims import services as claims
from clubs.claims import waiting
from clubs.dailies import glances
from clubs.forms import FoundingForm
from clubs.models import Club
from clubs.views.reading import members_only
from core.limits import client_address
from core.links import link_preview
from core.refusals import Refusal
from core.sentences import Sentence
from game.daily.dates import in_players_zone, latest_date_on_earth
from game.daily.links import daily_path
from game.daily.services import open_daily
from game.daily.words import first_day
from game.words.offered import find_language, needs_naming, offered_languages

_IS_IT_YOU = Sentence(
    "Someone here already has that name. If it is you, tap “That's me”. If not, add an initial."
)


@form_page
@in_players_zone
def clubs_page(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    if player and player.is_pupil and (own := access.find_club(player.pupil_of)):
        return redirect(own)
    zone = getattr(timezone.get_current_timezone(), "key", timezone.get_default_timezone_name())
    initial = {"tz": zone, "own_name": player and player.nickname, "language": preferred_language(request)}
    form = FoundingForm(request.POST or None, initial=initial)
    if player and form.is_valid():
        is_class = form.cleaned_data.pop("purpose") == "class"
        try:
            club = services.found(player, **form.cleaned_data, link_open=not is_class)
            return redirect("add_pupils", club.pk) if is_class else redirect(club)
        except Refusal as refusal:
            form.add_error(None, refusal.message)
    context = {
        "form": form,
        "glances": glances(player, timezone.localdate()) if player else (),
        "own_claims": waiting.made_by(player),
    }
    return render(request, "clubs/list.html", context | link_preview(request, request.path))


@form_page
@in_players_zone
def invitation(request: HttpRequest, invite: str) -> HttpResponse:
    """Shows only the club's name and language. A POST claims a place, or joins and opens today's daily."""
    player = current_player(request)
    try:
        club = access.find_invitation(invite, player)
    except Refusal:
        return render(request, "clubs/dead_link.html", status=404)
    if way_on := _past_the_door(request, club):
        return way_on
    context: dict[str, Any] = _door(request, club) | {
        "offered": club.language in offered_languages(),
        "about": _about(club),
    }
    context["may_claim"] = club.link_open and not (
        player and (player.is_pupil or not places.has_room_for_club(player))
    )
    try:
        services.check_may_join(club, player)
    except Refusal as refusal:
        context["barred"] = refusal.message
    try:
        if "claim" in request.POST:
            return _claim(request, club, context["name"], invite)
        if request.method == "POST" and "barred" not in context:
            return _join(request, club, context["name"])
    except Refusal as refusal:
        # Most often a member who has opened the link again, in another app's browser.
        if "claim" not in request.POST and names.is_used(club.members.all(), context["name"]):
            context["clash"] = "guest" if claims.can_be_made(club, player, context["name"]) else "account"
        context["problem"] = _IS_IT_YOU if context.get("clash") == "guest" else refusal.message
    return render(request, "clubs/invitation.html", context | link_preview(request, request.path))


@form_page
@in_players_zone
def shared_link(request: HttpRequest, club_id: str) -> HttpResponse:
    """Leads members to their club, and asks others who they are. With a `date`, it is a shared daily's.

    Anyone gets the club's name, since a chat app draws no preview of a 404.
    """
    club = access.find_club(club_id)
    if club is None or (club.taken_down and not access.is_member(club, current_player(request))):
        return members_only(request, club_id)
    day = _shared_date(request)
    if way_on := _past_the_door(request, club, day):
        return way_on
    context: dict[str, Any] = _door(request, club) | {
        "date": day,
        "daily": day and daily_path(day, club.length, club.language),
    }
    if request.method == "POST":
        try:
            return _claim(request, club, context["name"])
        except Refusal as refusal:
            # A member has come from their own list of members.
            if access.is_member(club, current_player(request)):
                messages.error(request, refusal.message)
                return redirect("club_members", club.pk)
            context["problem"] = refusal.message
    link = reverse("club_link", args=[club.pk], query={"date": day} if day else None)
    return render(request, "clubs/who_are_you.html", context | link_preview(request, link))


def _past_the_door(request: HttpRequest, club: Club, day: date | None = None) -> HttpResponse | None:
    """For a member, or one who waits to be. Either may still send the form, to give another name."""
    player = current_player(request)
    if "claim" in request.POST:
        return None
    if access.is_member(club, player):
        return redirect(reverse("club", args=[club.pk], query={"date": day} if day else None))
    if request.method != "POST" and waiting.made_by(player).filter(club=club).exists():
        return redirect("club_claim", club.pk)
    return None


def _door(request: HttpRequest, club: Club) -> dict[str, Any]:
    follow_link(request, club.language)
    name = request.POST.get("name", _usual_name(current_player(request)))
    return {"door": club, "club_name": club.name, "language": club.language, "name": name}


def _join(request: HttpRequest, club: Club, typed: str) -> HttpResponse:
    name = names.or_nickname(typed, current_player(request))
    # First, so that a name that is refused makes no guest.
    if current_player(request) is None:
        names.check_unused(club.members.all(), clean_name(name, club.language))
    player = player_or_new_guest(request)
    return _to_todays_daily(player, services.join(player, club.invite, name, address=client_address(request)))


def _claim(request: HttpRequest, club: Club, name: str, invite: str = "") -> HttpResponse:
    address = client_address(request)
    # Counted here too, or a caller with no cookies could try names without end.
    services.JOINS_PER_ADDRESS.spend(address)
    # First, so that a name that is refused makes no guest.
    claims.find_place(club, current_player(request), name)
    if claims.ask(player_or_new_guest(request), club.pk, name, invite=invite, address=address):
        return redirect("club_claim", club.pk)
    return redirect(club)


def _shared_date(request: HttpRequest) -> date | None:
    with suppress(KeyError, ValueError):
        day = date.fromisoformat(request.GET["date"])
        return day if first_day() <= day <= latest_date_on_earth() else None
    return None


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
    return names.chosen_by(player) or ""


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
