"""The part of allauth's two-factor pages that passkeys need, under the names that allauth looks for."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import path
from django.utils.module_loading import import_string

from accounts.decorators import View
from accounts.passkeys.services import passkeys_work
from accounts.reauthentication import never_replayed


def _allauth(name: str) -> View:
    """Imported at its first call, so that a process that never needs fido2 doesn't load it."""
    view = f"allauth.mfa.webauthn.views.{name}_webauthn"
    return lambda request, **arguments: import_string(view)(request, **arguments)


def _where_passkeys_work(view: View) -> View:
    def guarded(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if not passkeys_work(request):
            raise Http404
        return view(request, **arguments)

    return guarded


urlpatterns = [
    path("passkeys/", _allauth("list"), name="mfa_list_webauthn"),
    path("passkeys/", _allauth("list"), name="mfa_index"),
    path("passkeys/<int:pk>/remove/", _allauth("remove"), name="mfa_remove_webauthn"),
    path("passkeys/add/", _where_passkeys_work(never_replayed(_allauth("add"))), name="mfa_add_webauthn"),
    path("passkeys/login/", _where_passkeys_work(_allauth("login")), name="mfa_login_webauthn"),
    path("reauthenticate/passkey/", _allauth("reauthenticate"), name="mfa_reauthenticate_webauthn"),
]
