from typing import Any

from django.conf import settings
from django.http import HttpRequest

from accounts.private import site_is_private
from accounts.sessions import current_player
from accounts.waiting import site_sends_mail
from core.features import Feature


def site(request: HttpRequest) -> dict[str, Any]:
    return {
        "site_name": settings.SITE_NAME,
        "support_email": settings.SUPPORT_EMAIL,
        "sends_mail": site_sends_mail(),
        "several_languages": len(settings.WORD_LANGUAGES) > 1,
        "on": {feature.value: feature.is_on for feature in Feature},
        "features_off": " ".join(settings.FEATURES_OFF),
        "private": site_is_private(),
        "player": current_player(request),
    }
