from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from accounts.tokens.bearer import token_of_call


def no_cookies_with_a_token(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Such a call skips the CSRF check, so it must reach no browser's session."""

    def answer(request: HttpRequest) -> HttpResponse:
        if token_of_call(request) is None:
            return get_response(request)
        request.COOKIES = {}
        response = get_response(request)
        response.cookies.clear()
        if response.status_code == 401:
            response["WWW-Authenticate"] = "Bearer"
        return response

    return answer
