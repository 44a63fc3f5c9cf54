from collections.abc import Callable
from typing import Any

from asgiref.sync import iscoroutinefunction
from django.http import HttpRequest, HttpResponse
from django.utils.decorators import sync_and_async_middleware

from accounts.tokens.bearer import token_of_call


@sync_and_async_middleware
def no_cookies_with_a_token(get_response: Callable[[HttpRequest], Any]) -> Callable[[HttpRequest], Any]:
    """Such a call skips the CSRF check, so it must reach no browser's session."""

    async def answer(request: HttpRequest) -> HttpResponse:
        return _setting_none(request, await get_response(_reading_none(request)))

    if iscoroutinefunction(get_response):
        return answer
    return lambda request: _setting_none(request, get_response(_reading_none(request)))


def _reading_none(request: HttpRequest) -> HttpRequest:
    if token_of_call(request) is not None:
        request.COOKIES = {}
    return request


def _setting_none(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    if token_of_call(request) is not None:
        response.cookies.clear()
        if response.status_code == 401:
            response["WWW-Authenticate"] = "Bearer"
    return response
