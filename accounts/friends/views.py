from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from accounts.decorators import form_page, page
from accounts.friends import services
from accounts.friends.serializers import lists_with_statuses
from accounts.locales import follow_link
from accounts.models import Player
from core.links import absolute_url
from core.refusals import Refusal


@page
def friends_page(request: HttpRequest) -> HttpResponse:
    if not isinstance(request.user, Player):
        return render(request, "friends/needs_account.html")
    link = absolute_url(request, reverse("friend_link", args=[services.link_token(request.user)]))
    lists = lists_with_statuses(request.user.pk)
    return render(request, "friends/page.html", {"lists": lists, "link": link})


@require_POST
@login_required
def renew_link(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, Player)
    services.renew_link(request.user)
    messages.success(request, gettext("You have a new friend link. The old one no longer works."))
    return redirect("friends")


@form_page
def friend_link(request: HttpRequest, token: str) -> HttpResponse:
    """Only a POST makes friends, so that a chat app's preview doesn't."""
    owner = services.owner_of_link(token)
    if owner is None:
        return render(request, "friends/dead_link.html", status=404)
    if request.method != "POST" or not isinstance(request.user, Player):
        follow_link(request, owner.locale)
        return render(request, "friends/link.html", {"owner": owner, **_standing(request, owner)})
    try:
        services.request(request.user, owner.pk, invited=True)
    except Refusal as refusal:
        messages.error(request, refusal.message)
    return redirect("friends")


def _standing(request: HttpRequest, owner: Player) -> dict[str, bool]:
    if not isinstance(request.user, Player):
        return {}
    return {
        "friends_already": owner.pk in services.friend_ids(request.user),
        "blocked": request.user.blocks_made.named().filter(blocked=owner).exists(),
    }
