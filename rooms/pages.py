"""A room's address: the room for those seated in it, and an invitation for everyone else."""

import time
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_http_methods, require_safe

from accounts.friends.view import lists_with_statuses
from accounts.models import Player
from accounts.sessions import current_player, player_or_new_guest
from core.links import absolute_url
from core.refusals import Code, Refusal
from rooms import seats, service, store
from rooms.codes import counting_wrong_codes, tidy_code
from rooms.rules import seating
from rooms.rules.state import Kind, Person, Room
from rooms.rules.view import RoomView

_THIS_COMPUTER = ("localhost", "127.0.0.1", "::1")
_A_NEWCOMER = Person(id=0, nickname="")


@require_safe
def enter_code(request: HttpRequest) -> HttpResponse:
    """Takes a typed code, or a pasted link, to its room."""
    code = tidy_code(request.GET.get("code", "").strip().rstrip("/").rpartition("/")[2])
    return redirect("room", code) if code else _missing(request, store.no_such_room())


@require_http_methods(["GET", "HEAD", "POST"])
@gzip_page
@never_cache
@ensure_csrf_cookie
def room_page(request: HttpRequest, code: str) -> HttpResponse:
    """Only a POST takes a seat or makes a guest, so that a chat app's preview does neither."""
    player = current_player(request)
    seat = store.room_code_of(player.pk) if player else None
    if player and seat == tidy_code(code) and (stored := store.read(seat)) and stored.room.seat(player.pk):
        return redirect("room", seat) if request.method == "POST" else _seated(request, stored, player)
    try:
        with counting_wrong_codes(request):
            room = seats.find_room(code, player)
    except Refusal as refusal:
        return _missing(request, refusal)
    try:
        # A rehearsal, so that the page can tell beforehand that the room is full.
        seating.join(room, service.person(player) if player else _A_NEWCOMER, service.world_now())
        if request.method == "POST":
            return redirect("room", seats.join(player_or_new_guest(request), code))
    except Refusal as refusal:
        return _invitation(request, room, problem=refusal.message, seat=seat)
    return _invitation(request, room, problem="", seat=seat)


def _seated(request: HttpRequest, stored: store.Stored, player: Player) -> HttpResponse:
    room = stored.room
    view = RoomView(room, version=stored.version, now=time.time(), site_name=settings.SITE_NAME)
    context = {"room": view.seen_by(player.pk), "code": room.code, "length": room.options.length}
    if request.user.is_authenticated:
        context["lists"] = lists_with_statuses(player.pk)
    if room.kind is Kind.CUSTOM:
        link = absolute_url(request, f"/r/{room.code}/")
        context |= {
            "custom": True,
            "link": link,
            "qr": segno.make_qr(link).svg_inline(omitsize=True, dark="#20143b", light="#fff"),
            "local_only": urlsplit(link).hostname in _THIS_COMPUTER,
        }
    return render(request, "rooms/room.html", context)


def _invitation(request: HttpRequest, room: Room, *, problem: str, seat: str | None) -> HttpResponse:
    assert room.host
    context = {
        "heading": f"{room.host.who.nickname} invites you to play",
        "code": room.code,
        "options": room.options,
        "problem": problem,
        "seat": seat,
        "link": absolute_url(request, f"/r/{room.code}/"),
        "picture": absolute_url(request, static("img/app-512.png")),
    }
    return render(request, "rooms/invitation.html", context)


def _missing(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    context = {} if refusal.code is Code.NOT_FOUND else {"heading": "Not just now", "reason": refusal.message}
    return render(request, "rooms/missing.html", context, status=refusal.http_status)
