"""The providers behind "Continue with…": Google, and one of OpenID Connect."""

from dataclasses import dataclass

from allauth.socialaccount.models import SocialAccount
from django.conf import settings
from django.urls import reverse

from accounts.models import Player

GOOGLE = "google"


@dataclass(frozen=True)
class Provider:
    id: str
    name: str
    login_url: str


def site_providers() -> list[Provider]:
    providers = []
    for kind, options in settings.SOCIALACCOUNT_PROVIDERS.items():
        for app in options["APPS"]:
            address = [app["provider_id"]] if kind == "openid_connect" else []
            login_url = reverse(f"{kind}_login", args=address)
            providers.append(Provider(app.get("provider_id", kind), app["name"], login_url))
    return providers


def connected_providers(player: Player) -> list[Provider]:
    """Leaves out any that the site has stopped using."""
    connected = set(SocialAccount.objects.filter(user=player).values_list("provider", flat=True))
    return [provider for provider in site_providers() if provider.id in connected]
