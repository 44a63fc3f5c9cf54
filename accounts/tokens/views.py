"""An account's tokens, and the page on which it becomes a bot."""

import secrets
from typing import Any
from urllib.parse import urlencode

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from accounts import reauthentication
from accounts.decorators import form_page
from accounts.models import Player
from accounts.tokens import services
from accounts.tokens.models import LONGEST_NAME
from core.refusals import Refusal


@form_page
@login_required
def tokens(request: HttpRequest) -> HttpResponse:
    """A new token is in the answer to the form, since a redirect would have to store it."""
    player = request.user
    assert isinstance(player, Player)
    context: dict[str, Any] = {"key": secrets.token_hex(16), "longest": LONGEST_NAME}
    if request.method == "POST":
        name = request.POST.get("name", "")
        try:
            context["made"], context["token"] = services.create(
                request, player, name, request.POST.get("key")
            )
        except Refusal as refusal:
            context |= {"problem": refusal.message, "typed": name}
    context["tokens"] = held = list(player.tokens.order_by("-pk"))
    if len(held) >= services.MOST_TOKENS:
        context["full"] = services.NO_ROOM
    elif not reauthentication.is_fresh(request):
        way = reauthentication.methods(request)[0]["url"]
        context["confirm_url"] = f"{way}?{urlencode({'next': reverse('tokens')})}"
    return render(request, "accounts/tokens.html", context)


@require_POST
@login_required
def revoke(request: HttpRequest, token_id: int) -> HttpResponse:
    assert isinstance(request.user, Player)
    services.revoke(request.user, token_id)
    messages.success(request, gettext("The token is revoked."))
    return redirect("tokens")


@form_page
@login_required
def become_bot(request: HttpRequest) -> HttpResponse:
    player = request.user
    assert isinstance(player, Player)
    if request.method == "POST":
        try:
            services.declare_bot(player)
        except Refusal as refusal:
            return render(request, "accounts/become_bot.html", {"why_not": refusal.message})
    if player.is_bot:
        return redirect("profile")
    return render(request, "accounts/become_bot.html", {"why_not": services.why_not_a_bot(player)})
