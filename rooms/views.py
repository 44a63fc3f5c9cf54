"""A room's pages: the room for those seated in it, an invitation for everyone else, and the big screen."""

from contextlib import suppress
from functools import lru_cache
from typing import Any
from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.decorators import form_page, page
from accounts.friends.serializers import lists_with_statuses
from accounts.links.codes import looks_personal
from accounts.links.views import open_code
from accounts.locales import follow_link, follow_player
from accounts.models import Player
from accounts.nicknames import NicknameForm, may_choose_nickname
from accounts.private import is_outsider
from accounts.sessions import current_player, player_at_a_party, player_called
from accounts.tokens.labels import labelled
from core.limits import client_address
from core.links import absolute_url, is_local_only, link_preview, own_page_in
from core.qr import qr_svg
from core.refusals import Code, Refusal
from core.sentences import Sentence
from game.words.offered import needs_naming
from rooms import lost_seats, seats, store
from rooms.audience import serializer_for
from rooms.codes import code_in, counting_wrong_codes, tidy_code
from rooms.parties import door as party_door
from rooms.rules.policy import policy_of
from rooms.rules.reactions import EMOJI
from rooms.rules.state import Room
from rooms.store import Stored

# Drawing one costs more than all the rest of a room's page.
_qr_of_room = lru_cache(256)(qr_svg)


@form_page
def enter_code(request: HttpRequest) -> HttpResponse:
    """Takes a typed code, or a pasted link, to its page. A POST takes the seat, or opens a personal code."""
    posted = request.method == "POST"
    typed = (request.POST if posted else request.GET).get("code", "")
    if posted and looks_personal(typed):
        return open_code(request, typed)
    if posted and (path := own_page_in(request, typed)) and not path.startswith("/r/"):
        return redirect(path)
    code = code_in(typed)
    if not code:
        return missing(request, store.no_such_room())
    # Not passed on by a 307, on which WebKit can drop the form. The room's page explains a refusal.
    if posted:
        with suppress(Refusal):
            code = _sit_down(request, code)
    return redirect("room", code)


def _sit_down(request: HttpRequest, code: str) -> str:
    """The code of the room to show. The seat is taken unless its door has something to ask first."""
    player = current_player(request)
    with counting_wrong_codes(client_address(request), code):
        room = seats.find_room(code, player)
    # One who has only typed a code hasn't given a party their name, or seen that they would lose a seat.
    if (player and store.room_code_of(player.pk)) or (room.party and not room.party.options.made_up_names):
        return room.code
    seats.check_join(room, player)
    with player_at_a_party(request) as joining:
        return seats.join(joining, room.code)


@form_page
def room_page(request: HttpRequest, code: str) -> HttpResponse:
    """Only a POST takes a seat or makes a guest, so that a chat app's preview does neither."""
    player = current_player(request)
    seat = store.room_code_of(player.pk) if player else None
    if player and seat and seat == tidy_code(code):
        if request.method == "POST":
            return redirect("room", seat)
        if (stored := store.read(seat)) and stored.room.seat(player.pk):
            return _seated(request, stored, player)
    elif player and seat and (merged := seats.merged_into(player.pk, tidy_code(code))):
        return redirect("room", merged)
    try:
        with counting_wrong_codes(client_address(request), code):
            room = seats.find_room(code, player)
    except Refusal as refusal:
        if refusal.code is Code.NOT_FOUND and (event_id := _event_once_in(tidy_code(code))):
            return redirect("event", event_id)
        lost = lost_seats.explanation(player.pk, tidy_code(code)) if player else None
        waited = player is not None and party_door.closed_on(player, code)
        return missing(request, refusal, lost=lost, seat=seat, waited=waited)
    lost = lost_seats.explanation_in(room, player.pk) if player else None
    door: dict[str, Any] = {"ask_nickname": may_choose_nickname(player), "seat": seat, "lost": lost}
    door["presenting"] = seat and seats.would_end_party(player)
    try:
        if entered := (party_door.answer if room.party else _door)(request, room, player, door):
            return redirect("room", entered)
    except Refusal as refusal:
        door |= {
            "problem": refusal.message,
            "barred": player is not None and player.pk in room.barred,
            "shut": refusal.code in (Code.ROOM_FULL, Code.NOT_ALLOWED),
            "full": refusal.code is Code.ROOM_FULL,
        }
    return _invitation(request, room, door)


def _event_once_in(code: str) -> str | None:
    """If this is an event's room and has closed. The event's page says what has become of it."""
    with suppress(Refusal):
        if (stored := store.read(code)) and stored.room.closed and stored.room.event:
            return stored.room.event.id
    return None


def _door(request: HttpRequest, room: Room, player: Player | None, door: dict[str, Any]) -> str | None:
    """The code of the room that was entered, if one was. It adds to `door` what the page shows."""
    door["form"] = form = NicknameForm(player, request.POST if request.method == "POST" else None)
    seats.check_join(room, player)
    if not form.is_valid():
        return None
    return seats.join(player_called(request, form.cleaned_data["nickname"]), room.code)


def _seated(request: HttpRequest, stored: Stored, player: Player) -> HttpResponse:
    if stored.room.presenter == player.pk:
        # Their page is the big screen.
        follow_player(request, None)
    context = _room_context(request, stored, player.pk)
    if context.get("presenting"):
        return render(request, "rooms/screen.html", context)
    if stored.room.party:
        return render(request, "parties/play.html", context)
    context["ask_nickname"] = may_choose_nickname(player)
    if request.user.is_authenticated:
        context["lists"] = lists_with_statuses(player.pk)
    return render(request, "rooms/room.html", context)


def _invitation(request: HttpRequest, room: Room, door: dict[str, Any]) -> HttpResponse:
    follow_link(request, room.options.language)
    about = Sentence("Race to find the hidden word. One tap to join, and no account needed.")
    if needs_naming(language := room.options.language):
        about = Sentence(
            "Race to find the hidden word, in {language}. One tap to join, and no account needed.",
            language=language.label,
        )
    context = {
        "about": about,
        "heading": _heading(room, current_player(request)),
        "code": room.code,
        "options": room.options,
        "party": room.party and room.party.options,
        "past_event": room.event if room.event and room.event.over and not room.match_under_way else None,
        **link_preview(request, f"/r/{room.code}/"),
    }
    return render(request, "rooms/invitation.html", context | door)


def _heading(room: Room, player: Player | None) -> Sentence | str:
    if room.party:
        return room.event.title if room.event and not is_outsider(player) else Sentence("Join the party")
    first = room.people[0].who
    return Sentence("{name} invites you to play", name=labelled(first.nickname, first.declared_bot))


@page
def screen_page(request: HttpRequest, code: str) -> HttpResponse:
    # A whole room reads it, whoever is signed in there.
    follow_player(request, None)
    viewer = current_player(request)
    try:
        with counting_wrong_codes(client_address(request), code):
            stored = seats.find_screen(code, viewer)
    except Refusal as refusal:
        return missing(request, refusal)
    presenter = viewer.pk if viewer and stored.room.presenter == viewer.pk else None
    return render(request, "rooms/screen.html", _room_context(request, stored, presenter))


def _room_context(request: HttpRequest, stored: Stored, player_id: int | None) -> dict[str, Any]:
    """The snapshot for the page's first drawing, and the ways in. With no player, it is the big screen's."""
    room, serializer = stored.room, serializer_for(stored)
    snapshot = serializer.seen_by(player_id) if player_id else serializer.on_screen()
    context = {"room": snapshot, "code": room.code, "length": room.options.length, "emoji": EMOJI}
    link = absolute_url(request, f"/r/{room.code}/")
    if policy_of(room).by_queue:
        return context
    return context | {
        "custom": True,
        "presenting": player_id is not None and player_id == room.presenter,
        "link": link,
        "address": urlsplit(link).netloc,
        "qr": _qr_of_room(link),
        "local_only": is_local_only(link),
    }


def missing(
    request: HttpRequest,
    refusal: Refusal,
    *,
    lost: Sentence | None = None,
    seat: str | None = None,
    waited: bool = False,
) -> HttpResponse:
    context: dict[str, Any] = {"seat": seat}
    if refusal.code is not Code.NOT_FOUND:
        context |= {"heading": Sentence("Not just now"), "reason": refusal.message}
    elif waited:
        reason = Sentence("It ended before the host had answered you.")
        context |= {"heading": Sentence("The party has ended"), "reason": reason}
    elif lost:
        context |= {"heading": Sentence("You are no longer in this room"), "reason": lost}
    return render(request, "rooms/missing.html", context, status=refusal.http_status)
