"""The profile and the settings."""

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_http_methods, require_safe

from accounts import players
from accounts.models.player import NICKNAME_RULE, Player


class RenameForm(forms.Form):
    username = forms.CharField(
        label="Nickname",
        help_text=NICKNAME_RULE,
        widget=forms.TextInput({"autocomplete": "username", "autocapitalize": "none", "spellcheck": "false"}),
    )


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@ensure_csrf_cookie
def profile(request: HttpRequest) -> HttpResponse:
    account = request.user
    if not isinstance(account, Player):
        return render(request, "accounts/profile.html", status=403 if request.method == "POST" else 200)
    form = RenameForm(request.POST or None, initial={"username": account.nickname})
    if form.is_valid():
        try:
            players.rename(account, form.cleaned_data["username"])
        except ValidationError as reason:
            form.add_error("username", reason)
        else:
            messages.success(request, f"You are now {account.nickname}.")
            return redirect("profile")
    return render(request, "accounts/profile.html", {"form": form})


@require_safe
@never_cache
@ensure_csrf_cookie
def settings_page(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/settings.html")
