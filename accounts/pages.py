"""The profile, the settings, and a player's own data."""

from django.contrib import messages
from django.contrib.auth import logout
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_http_methods, require_safe

from accounts import players, waiting
from accounts.forms import DeleteForm, RenameForm
from accounts.sessions import current_player
from core.refusals import Refusal


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@ensure_csrf_cookie
def profile(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    if player is None:
        return render(request, "accounts/profile.html", status=403 if request.method == "POST" else 200)
    form = RenameForm(request.POST or None, initial={"username": player.nickname})
    if form.is_valid():
        try:
            players.rename(player, form.cleaned_data["username"])
        except ValidationError as reason:
            form.add_error("username", reason)
        else:
            messages.success(request, f"You are now {player.nickname}.")
            return redirect("profile")
    return render(request, "accounts/profile.html", {"form": form})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def check_your_email(request: HttpRequest) -> HttpResponse:
    """Stands in for allauth's page, which offers no way on."""
    player = current_player(request)
    if request.user.is_authenticated:
        return redirect(waiting.destination(request))
    if request.method != "POST":
        return render(request, "accounts/check_your_email.html", {"onward": waiting.destination(request)})
    if player and player.awaits_email:
        try:
            waiting.send_again(request, player)
        except Refusal as refusal:
            messages.error(request, refusal.message)
        else:
            messages.info(request, f"Sending a new link to {player.email}.")
    return redirect(request.path)


@require_safe
@never_cache
@ensure_csrf_cookie
def settings_page(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/settings.html")


@require_safe
@never_cache
def download(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    if player is None:
        return redirect("profile")
    headers = {"Content-Disposition": f'attachment; filename="{player.nickname}.json"'}
    return JsonResponse(players.export(player), headers=headers, json_dumps_params={"indent": 1})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def delete(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    if player is None:
        return redirect("profile")
    form = DeleteForm(player, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "accounts/delete.html", {"form": form})
    logout(request)
    players.delete(player)
    messages.success(request, f"{player.nickname} and all their games have been deleted.")
    return redirect("dashboard")
