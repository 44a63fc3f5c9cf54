from collections.abc import Callable
from typing import Any

from asgiref.sync import iscoroutinefunction
from django.http import HttpRequest, HttpResponse
from django.utils.decorators import sync_and_async_middleware


@sync_and_async_middleware
def keep_codes_private(get_response: Callable[[HttpRequest], Any]) -> Callable[[HttpRequest], Any]:
    """Whatever answers at a personal link's address, an error page included. It makes no hop to a thread."""

    async def answer(request: HttpRequest) -> HttpResponse:
        return _guarded(request, await get_response(request))

    if iscoroutinefunction(get_response):
        return answer
    return lambda request: _guarded(request, get_response(request))


def _guarded(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    if request.path[:4].lower() == "/me/":
        # Under `no-referrer` a form is sent with `Origin: null`, which fails the CSRF check.
        response["Referrer-Policy"] = "strict-origin"
        response["X-Robots-Tag"] = "noindex"
    return response
