"""The owner's pages for adding pupils, and for printing and replacing their cards."""

from collections.abc import Collection, Sequence
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from accounts.decorators import form_page, page
from clubs import access, places
from clubs.models import Club, Holder, new_token
from clubs.roster import pasted, review, services
from clubs.roster.pasted import Entry, Layout
from clubs.views.reading import for_members
from core.limits import client_address
from core.links import absolute_url, as_typed, is_local_only
from core.qr import qr_svg
from core.refusals import Refusal
from core.sentences import Sentence
from core.text import one_line

# Two by five, which fits A4 and Letter alike: see static/css/cards.css.
CARDS_A_SHEET = 10

_LONG_NAME = 13
# A list too long for any club is still shown, to be cut down, if it is near enough.
_MOST_FIELDS = 2 * places.MOST_MEMBERS


@form_page
@for_members
def add_page(request: HttpRequest, viewer: Holder) -> HttpResponse:
    """A plain list is added at once. Any other comes back as a field for each name, to be checked."""
    access.check_owner(viewer)
    context = {"club": viewer.club, "key": _key(request), "text": request.POST.get("names", "")}
    try:
        if request.method == "POST":
            return _add(request, viewer, context)
        places.check_room_in(viewer.club)
    except Refusal as refusal:
        context["problem" if request.method == "POST" else "full"] = refusal.message
    return render(request, "clubs/roster/add.html", context)


def _add(request: HttpRequest, owner: Holder, context: dict[str, Any]) -> HttpResponse:
    """Fills `context` as it goes, so that a refusal's page still has all that was typed."""
    club, layout = owner.club, request.POST.get("read", "")
    is_checked = "name" in request.POST and "read" not in request.POST
    if is_checked:
        entries = [Entry(0, name) for text in request.POST.getlist("name") if (name := one_line(text))]
    else:
        reading = pasted.read(context["text"], Layout(layout) if layout in list(Layout) else None)
        entries = reading.entries
    if not services.was_added(club, context["key"], entries):
        if not 0 < len(entries) <= _MOST_FIELDS:
            services.check_room(club, len(entries))
        if is_checked:
            fields = context["fields"] = review.as_typed(club, [entry.name for entry in entries])
        else:
            fields = review.as_read(club, reading)
        needs_a_look = any(field.note or field.fault for field in fields)
        if not is_checked and (needs_a_look or not reading.is_plain or "read" in request.POST):
            context |= {"fields": fields, "reading": reading}
            needs_a_look = True
        if needs_a_look:
            context["first_fault"] = next((field for field in fields if field.fault), None)
            if count := sum(bool(field.name) for field in fields):
                services.check_room(club, count)
            return render(request, "clubs/roster/add.html", context)
    cards = services.add_pupils(
        owner.player, club.pk, entries, key=context["key"], address=client_address(request)
    )
    return redirect(_sheet_of(club, [card.pupil.player_id for card in cards]))


@page
@for_members
def cards_page(request: HttpRequest, viewer: Holder) -> HttpResponse:
    """Every card, or those of each `pupil`. A suspended pupil's wouldn't work, and is left out."""
    access.check_owner(viewer)
    cards, asked = services.cards_of(viewer.club, player__is_active=True), set(request.GET.getlist("pupil"))
    chosen = [card for card in cards if not asked or str(card.pupil.player_id) in asked]
    drawn = [
        {
            "name": card.pupil.member.name,
            "is_long": len(card.pupil.member.name) > _LONG_NAME,
            "code": card.link.code,
            "qr": qr_svg(absolute_url(request, card.link.path)),
        }
        for card in chosen
    ]
    door = absolute_url(request, reverse("personal_code"))
    context = {
        "club": viewer.club,
        "pupils": [(card.pupil, str(card.pupil.player_id) in asked) for card in cards],
        "count": len(chosen),
        "sheets": _in_sheets(drawn),
        "door": as_typed(door),
        "local_only": is_local_only(door),
    }
    response = render(request, "clubs/roster/cards.html", context)
    response["Referrer-Policy"] = "no-referrer"
    return response


@form_page
@for_members
def replace_page(request: HttpRequest, viewer: Holder, player_id: int) -> HttpResponse:
    pupil = services.find_pupil(viewer, player_id)
    if request.method != "POST":
        same_card = _sheet_of(viewer.club, [pupil.player_id])
        context = {"club": viewer.club, "other": pupil.member, "key": new_token(), "same_card": same_card}
        return render(request, "clubs/roster/confirm_card.html", context)
    services.replace_card(viewer.player, viewer.club_id, player_id, key=_key(request))
    done = Sentence("This is the new card for {name}. The old one no longer works.", name=pupil.member)
    messages.success(request, str(done))
    return redirect(_sheet_of(viewer.club, [pupil.player_id]))


def _key(request: HttpRequest) -> str:
    key = request.POST.get("key", "")
    return key if access.is_token(key) else new_token()


def _sheet_of(club: Club, pupil_ids: Collection[int]) -> str:
    is_everyone = len(pupil_ids) == club.holders.pupils().count()
    return reverse("club_cards", args=[club.pk], query=None if is_everyone else {"pupil": list(pupil_ids)})


def _in_sheets(cards: Sequence[object]) -> list[Sequence[object]]:
    return [cards[start : start + CARDS_A_SHEET] for start in range(0, len(cards), CARDS_A_SHEET)]
