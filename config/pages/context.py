from typing import Any

from django.conf import settings
from django.http import HttpRequest

from accounts.sessions import current_player


def site(request: HttpRequest) -> dict[str, Any]:
    return {
        "site_name": settings.SITE_NAME,
        "support_email": settings.SUPPORT_EMAIL,
        "player": current_player(request),
    }
