from typing import Any

from django.conf import settings
from django.http import HttpRequest

from accounts import signing_up
from accounts.private import is_outsider, site_is_private
from accounts.sessions import current_player
from accounts.signing_up import site_sends_mail
from core.features import Feature


def site(request: HttpRequest) -> dict[str, Any]:
    player = current_player(request)
    site_has = {feature.value: feature.is_on for feature in Feature}
    # Each of these parts needs an account on a private site.
    on = dict.fromkeys(site_has, False) if is_outsider(player) else site_has
    return {
        "site_name": settings.SITE_NAME,
        "support_email": settings.SUPPORT_EMAIL,
        "sends_mail": site_sends_mail(),
        "may_sign_up": signing_up.is_open(),
        "several_languages": len(settings.WORD_LANGUAGES) > 1,
        "site_has": site_has,
        "on": on,
        "features_off": " ".join(site_has if is_outsider(player) else settings.FEATURES_OFF),
        "private": site_is_private(),
        "player": player,
    }
