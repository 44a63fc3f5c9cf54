from collections.abc import Callable

from django.http import HttpRequest, HttpResponse


def keep_codes_private(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Whatever answers at a personal link's address, an error page included."""

    def answer(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.path[:4].lower() == "/me/":
            # Under `no-referrer` a form is sent with `Origin: null`, which fails the CSRF check.
            response["Referrer-Policy"] = "strict-origin"
            response["X-Robots-Tag"] = "noindex"
        return response

    return answer
