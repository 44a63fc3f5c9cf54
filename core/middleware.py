from django.contrib.sessions.backends.base import UpdateError
from django.contrib.sessions.exceptions import SessionInterrupted
from django.contrib.sessions.middleware import SessionMiddleware
from django.core.exceptions import BadRequest, RequestDataTooBig
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.deprecation import MiddlewareMixin

from core.faults import unavailable
from core.refusals import Code, Refusal
from core.responses import refuse, trouble_page
from core.server.routes import MOST_BODY_BYTES, extra_body_bytes


class RefusalMiddleware(MiddlewareMixin):
    """The refusals that belong to no one view."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        # The admin passes its addresses on to the database, and PostgreSQL can't take this character.
        if request.path.startswith("/admin/") and "%00" in request.get_full_path():
            raise BadRequest("The address holds a null character.")
        # Django has one limit for all views, which must be that of the one that takes most.
        size = str(request.META.get("CONTENT_LENGTH", ""))
        if size.isdecimal() and int(size) > MOST_BODY_BYTES and not extra_body_bytes(request.path_info):
            if not request.path.startswith("/api/"):
                raise RequestDataTooBig("The request is too large.")
            return refuse(Refusal(Code.TOO_LARGE, "The request is too large."))
        return None

    def process_exception(self, request: HttpRequest, fault: Exception) -> HttpResponse | None:
        return trouble_page(fault) if isinstance(fault, Refusal) else database_refusal(request, fault)

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if response.status_code != 405:
            return response
        if request.path.startswith("/api/"):
            refusal = refuse(Refusal(Code.INVALID, "This call takes {allow}.", allow=response["Allow"]))
        else:
            # Django's is blank. A reader gets here by opening again the address of a form that was refused.
            refusal = trouble_page(
                Refusal(Code.NOT_FOUND, "The address may be mistyped, or what was here has gone.")
            )
        refusal.status_code, refusal["Allow"] = 405, response["Allow"]
        return refusal


class RefusingSessionMiddleware(SessionMiddleware):
    """The session is saved after the view, out of `process_exception`'s reach."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        try:
            return super().process_response(request, response)
        except Exception as fault:
            if refusal := database_refusal(request, fault):
                return refusal
            raise


def database_refusal(request: HttpRequest, fault: BaseException | None) -> HttpResponse | None:
    # Django's sessions report a database fault as an error of their own, raised while handling it.
    while isinstance(fault, SessionInterrupted | UpdateError):
        fault = fault.__context__
    if not isinstance(fault, OperationalError | InterfaceError):
        return None
    # A sign-in that failed has changed the token, and the form that is sent again holds the old one.
    request.META["CSRF_COOKIE_NEEDS_UPDATE"] = False
    return (refuse if request.path.startswith("/api/") else trouble_page)(unavailable(fault))
