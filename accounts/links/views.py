"""Coming in by a link or its code, a guest's own link, and a pupil's way out.

A typed code travels only in forms' bodies, so it reaches no address bar, history or log.
"""

import secrets
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import rotate_token
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from accounts import sessions, tickets
from accounts.admissions.services import admission_at
from accounts.decorators import form_page
from accounts.links import own, resuming, services
from accounts.links.codes import looks_personal
from accounts.links.models import PersonalLink
from accounts.locales import follow_player
from accounts.models import Player
from accounts.player_data import features
from core.links import absolute_url, as_typed, link_preview, own_page_in
from core.qr import qr_svg
from core.refusals import Code, Refusal
from core.sentences import together


@form_page
def code_page(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _render(request, "links/code.html", {})
    typed = request.POST.get("code", "")
    if not looks_personal(typed) and (path := own_page_in(request, typed)):
        return redirect(path)
    return open_code(request, typed)


@form_page
def link_page(request: HttpRequest, personal_code: str) -> HttpResponse:
    """Only a POST changes whose the browser is, so that a chat app's preview does nothing."""
    return open_code(request, personal_code, typed=False)


def open_code(request: HttpRequest, code: str, *, typed: bool = True) -> HttpResponse:
    """Says whose place it is. A button's `answer` goes on: `tap`, `same`, `other`, or `saved` after that."""
    if typed and (admission := admission_at(code)):
        return redirect(admission.path)
    answer = request.POST.get("answer", "" if typed or request.method != "POST" else "tap")
    try:
        return _answer(request, resuming.find_link(request, code), answer)
    except Refusal as refusal:
        context = {
            "problem": refusal.message,
            "dead": refusal.code is Code.NOT_FOUND and not typed,
            "typed": code if typed else "",
        }
        return _render(request, "links/code.html", context, status=refusal.http_status)


def _answer(request: HttpRequest, link: PersonalLink, answer: str) -> HttpResponse:
    holder = sessions.current_player(request)
    other = holder if holder != link.player else None
    at_stake = other if other and sessions.can_be_merged(other) and resuming.has_played(other) else None
    asks = at_stake is not None and resuming.may_merge(at_stake, link.player)
    context = {"code": link.code, "back": link.path, "guest": link.player, "other": other}
    if not answer or (asks and answer == "tap"):
        context |= {
            "at_stake": at_stake,
            "asks": asks,
            "has_link": asks and other and services.link_of(other),
        }
        return _render(request, "links/resume.html", context)
    merge = asks and answer == "same"
    if at_stake and not merge and answer != "saved":
        return _render(request, "links/keep.html", context | _shown(request, own.standing_or_new(at_stake)))
    guest, news = resuming.resume(request, link, merge=merge)
    if guest != holder:
        # As at a sign-in: the last player's open forms must not act for this one.
        rotate_token(request)
    follow_player(request, guest)
    if news:
        messages.info(request, str(together(*news)))
    return redirect(resuming.landing(guest))


@form_page
def own_link_page(request: HttpRequest) -> HttpResponse:
    player = sessions.current_player(request)
    if player is None or not sessions.can_be_merged(player):
        return redirect("profile")
    if request.method == "POST":
        _change_own_link(request, player)
        return redirect("own_link")
    link = services.link_of(player)
    context = {"key": secrets.token_hex(10), **(_shown(request, link) if link else {})}
    return render(request, "links/own.html", context)


def _change_own_link(request: HttpRequest, player: Player) -> None:
    if "renew" not in request.POST:
        own.standing_or_new(player)
        return
    key = "".join(filter(str.isalnum, request.POST.get("key", "")))[:64]
    if "sign_out_others" in request.POST:
        own.renew(request, player, sign_out_others=True, key=key)
        messages.success(request, gettext("This is your new link. Your other browsers are signed out."))
        for feature in features():
            for exception in feature.shared_with_others(player):
                messages.info(request, str(exception))
    else:
        own.renew(request, player, key=key)
        messages.success(request, gettext("This is your new link. The old one no longer works."))


@require_POST
def not_you(request: HttpRequest) -> HttpResponse:
    """Only a pupil, whose card brings them back. Another guest would lose all that they have."""
    player = sessions.current_player(request)
    if player and player.is_pupil:
        sessions.leave(request)
        rotate_token(request)
    tickets.cancel(request)
    response = redirect("personal_code")
    tickets.take_back(request, response)
    return response


def _shown(request: HttpRequest, link: PersonalLink) -> dict[str, Any]:
    address = absolute_url(request, link.path)
    door = as_typed(absolute_url(request, reverse("personal_code")))
    return {"own": {"code": link.code, "address": address, "qr": qr_svg(address), "door": door}}


def _render(request: HttpRequest, template: str, context: dict[str, Any], status: int = 200) -> HttpResponse:
    """A chat's preview gets neither the code nor a name."""
    door = reverse("personal_code")
    # These pages' Referer has no path, so the footer's choice of locale is told the way `back`.
    return render(request, template, {"back": door} | context | link_preview(request, door), status=status)
