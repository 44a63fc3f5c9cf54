from django.conf import settings
from django.core.exceptions import BadRequest
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin

from config.api import refuse
from core.database import unavailable
from core.refusals import Code, Refusal


class RefusalMiddleware(MiddlewareMixin):
    """The refusals that belong to no one view."""

    def process_request(self, request: HttpRequest) -> None:
        # The admin passes its addresses on to the database, and PostgreSQL can't take this character.
        if request.path.startswith("/admin/") and "%00" in request.get_full_path():
            raise BadRequest("The address holds a null character.")

    def process_exception(self, request: HttpRequest, fault: Exception) -> HttpResponse | None:
        if not isinstance(fault, OperationalError | InterfaceError):
            return None
        # Drawn for nobody, since finding the player takes the database too.
        about = {
            "site_name": settings.SITE_NAME,
            "heading": "One moment",
            "reason": unavailable(fault).message,
        }
        page = render_to_string("pages/trouble.html", about | {"word": "wait", "marks": "1001"})
        return HttpResponse(page, status=503, headers={"Retry-After": "5"})

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if response.status_code != 405 or not request.path.startswith("/api/"):
            return response
        refusal = refuse(Refusal(Code.INVALID, f"This call takes {response['Allow']}."), status=405)
        refusal["Allow"] = response["Allow"]
        return refusal
