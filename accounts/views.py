"""The profile, the settings, and a player's own data."""

from contextlib import suppress
from typing import Any

from allauth.account.adapter import get_adapter
from allauth.account.decorators import reauthentication_required
from allauth.account.utils import perform_login
from allauth.account.views import SignupView
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts import signing_up, waiting
from accounts.blocks.serializers import serialize_blocks
from accounts.decorators import form_page, page
from accounts.forms import DeleteForm, PasswordSignUpForm, RenameForm
from accounts.languages import preferred_language
from accounts.locales import choose_locale, follow_player
from accounts.models import Notice, Player
from accounts.notices.models import kinds_turned_off
from accounts.push.serializers import serialize_browser
from accounts.services import delete_player, export_player, rename_player, warnings_before_deleting
from accounts.sessions import current_player, keeping_guest
from accounts.spelling import composed
from core.downloads import json_download
from core.refusals import Refusal
from core.sentences import Sentence

_AUDIENCES = {
    "friends": Sentence("Your profile is now shown to friends only."),
    "everyone": Sentence("Your profile is now shown to everyone."),
}


class SignUpView(SignupView):  # type: ignore[misc]
    extra_context = {"domain_rule": signing_up.domain_rule, "takes_passwords": signing_up.takes_passwords}

    def form_valid(self, form: PasswordSignUpForm) -> Any:
        try:
            return super().form_valid(form)
        except Refusal as refusal:
            form.add_error(None, refusal.message)
            return self.form_invalid(form)

    def form_invalid(self, form: PasswordSignUpForm) -> Any:
        """The same sign-up again, after a fault or a lost answer, signs its player in."""
        nickname, email = (form.data.get(name, "").strip() for name in ("username", "email"))
        # The address must match too, or else wanting a nickname would use up its owner's tries at signing in.
        if Player.objects.filter(username=composed(nickname), email__iexact=email).exists():
            with suppress(ValidationError):
                password = form.data.get("password1", "")
                if player := get_adapter().authenticate(self.request, username=nickname, password=password):
                    return perform_login(self.request, player, redirect_url=self.get_success_url())
        return super().form_invalid(form)


@form_page
def profile(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    if player is None:
        return render(request, "accounts/profile.html", status=403 if request.method == "POST" else 200)
    form = RenameForm(request.POST or None, initial={"username": player.nickname})
    if form.is_valid():
        try:
            rename_player(player, form.cleaned_data["username"])
        except Refusal as refusal:
            form.add_error("username", refusal.message)
        else:
            messages.success(request, str(Sentence("You are now {name}.", name=player.nickname)))
            return redirect("profile")
    return render(request, "accounts/profile.html", {"form": form})


@require_POST
@login_required
def set_visibility(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, Player)
    audience = request.POST.get("audience", "")
    if audience in _AUDIENCES:
        request.user.hides_profile = audience == "friends"
        request.user.save(update_fields=["hides_profile"])
        messages.success(request, str(_AUDIENCES[audience]))
    else:
        messages.error(request, gettext("Choose who sees your profile: friends, or everyone."))
    return redirect("profile")


@form_page
def check_your_email(request: HttpRequest) -> HttpResponse:
    """Stands in for allauth's page, which offers no way on."""
    player = current_player(request)
    if request.user.is_authenticated:
        return redirect(waiting.destination(request))
    if not (player and player.awaits_email):
        return redirect("account_login")
    if request.method != "POST":
        return render(request, "accounts/check_your_email.html", {"onward": waiting.destination(request)})
    try:
        waiting.send_again(request, player)
    except Refusal as refusal:
        messages.error(request, refusal.message)
    else:
        if "confirmation_unsent" not in request.session:
            messages.info(request, str(Sentence("Sending a new link to {email}.", email=player.email)))
    return redirect(request.path)


@page
def settings_page(request: HttpRequest) -> HttpResponse:
    push = serialize_browser(request)
    kinds = [(kind, push["kinds"][kind]) for kind in Notice.Kind if kind not in kinds_turned_off()]
    context = {"own_language": preferred_language(request), "push": push, "push_kinds": kinds}
    blocks = serialize_blocks(player) if (player := current_player(request)) else []
    return render(request, "accounts/settings.html", context | {"blocks": blocks})


@require_POST
def set_locale(request: HttpRequest) -> HttpResponse:
    """Leads back to the page that was being read. It makes no guest."""
    back = request.POST.get("next") or request.headers.get("Referer", "")
    # After a refusal, the page that was being read has this very address.
    is_page = url_has_allowed_host_and_scheme(back, request.get_host()) and not back.endswith(request.path)
    response = HttpResponseRedirect(back if is_page else "/")
    choose_locale(request, response, request.POST.get("locale", ""))
    return response


@require_safe
@never_cache
def download(request: HttpRequest) -> HttpResponseBase:
    player = current_player(request)
    if player is None:
        return redirect("profile")
    return json_download(request, export_player(player), f"{player.nickname}.json")


def _is_account_without_password(request: HttpRequest) -> bool:
    return request.user.is_authenticated and not request.user.has_usable_password()


@form_page
@reauthentication_required(enabled=_is_account_without_password)  # type: ignore[untyped-decorator]
def delete(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    # A pupil is deleted by their class's owner, and not by the next child at a shared device.
    if player is None or player.is_pupil:
        return redirect("profile")
    form = DeleteForm(player, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(
            request, "accounts/delete.html", {"form": form, "warnings": warnings_before_deleting(player)}
        )
    # In this order, so that after a fault the player is still there to try again.
    delete_player(player)
    with keeping_guest(request):
        request.session.flush()
    follow_player(request, None)
    deleted = Sentence("{name} and all their games have been deleted.", name=player.nickname)
    messages.success(request, str(deleted))
    return redirect("dashboard")
