from django.conf import settings
from django.http import HttpRequest


def absolute_url(request: HttpRequest, path: str) -> str:
    """An address to send to someone else."""
    return settings.SITE_URL + path if settings.SITE_URL else request.build_absolute_uri(path)
