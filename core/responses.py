"""Refusals as HTTP responses."""

from django.conf import settings
from django.http import HttpResponse, JsonResponse
from django.template.loader import render_to_string

from core.refusals import Code, Refusal
from core.sentences import Sentence

_PASSING = {"heading": Sentence("One moment"), "word": "wait", "marks": "1001", "passing": True}
_LASTING = {"heading": Sentence("That can't be done"), "word": "stop", "marks": "0100"}


def refuse(refusal: Refusal) -> HttpResponse:
    return JsonResponse(refusal.as_json(), status=refusal.http_status)


def trouble_page(refusal: Refusal) -> HttpResponse:
    """Drawn without the request, since finding its player would take the database."""
    passing = refusal.code in (Code.UNAVAILABLE, Code.RATE_LIMITED)
    look = _PASSING if passing else _LASTING
    page = render_to_string(
        "pages/trouble.html", look | {"site_name": settings.SITE_NAME, "reason": refusal.message}
    )
    return HttpResponse(page, status=refusal.http_status, headers={"Retry-After": "5"} if passing else None)
