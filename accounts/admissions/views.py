"""An admission's link: the sign-up form, for one person. Only a POST changes anything."""

from contextlib import suppress
from typing import Any

from allauth.account.adapter import get_adapter
from allauth.account.utils import perform_login
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from accounts.admissions import services
from accounts.decorators import form_page
from accounts.forms import PasswordSignUpForm
from accounts.models import Admission, Player
from accounts.spelling import nickname_key
from accounts.views import SignUpView
from accounts.waiting import accounts_at
from core.links import link_preview


class AdmissionForm(PasswordSignUpForm):
    """It asks for no address: the account gets the one that staff gave."""

    def __init__(self, *args: Any, admission: Admission, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.admission = admission
        del self.fields["email"]

    @transaction.atomic
    def save(self, request: HttpRequest) -> Player:
        player = super().save(request)
        services.admit(self.admission, player)
        return player


class _SignUpView(SignUpView):
    template_name = "account/admission.html"
    admission: Admission | None = None

    def get_form(self, form_class: Any = None) -> AdmissionForm:
        assert self.admission
        return AdmissionForm(admission=self.admission, **self.get_form_kwargs())


@form_page
def admission_page(request: HttpRequest, admission_code: str) -> HttpResponse:
    admission = services.admission_at(request.path)
    # A chat's preview gets no code. The Referer has no path, so the choice of locale is told the way `back`.
    context: dict[str, Any] = {"back": request.path, **link_preview(request, reverse("account_login"))}
    if admission and admission.player:
        if request.user == admission.player:
            return redirect("dashboard")
        if _is_sent_again(request, admission.player):
            signed_in: HttpResponse = perform_login(request, admission.player)
            return signed_in
    if not (admission and admission.is_open):
        return render(
            request, "account/admission_dead.html", context | {"reason": services.USED_UP}, status=404
        )
    context |= {
        "invited": admission,
        "address_is_taken": admission.email and accounts_at(admission.email).exists(),
    }
    if request.user.is_authenticated:
        return render(request, "account/admission.html", context)
    response: HttpResponse = _SignUpView.as_view(admission=admission, extra_context=context)(request)
    return response


def _is_sent_again(request: HttpRequest, player: Player) -> bool:
    """The form that made this account, after a lost answer or a second press."""
    # Two people who were told which password to choose are still two people.
    same_name = nickname_key(request.POST.get("username", "").strip()) == nickname_key(player.nickname)
    if same_name and (password := request.POST.get("password1")):
        with suppress(ValidationError):
            return bool(get_adapter().authenticate(request, username=player.nickname, password=password))
    return False
