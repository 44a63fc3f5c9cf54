from datetime import time, tzinfo
from typing import Annotated

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.utils.cache import add_never_cache_headers
from ninja import Router
from pydantic import BaseModel, Field, StrictBool, StrictInt, StrictStr, WithJsonSchema

from accounts.api_auth import PlayerRequest, anyone
from accounts.models import Notice
from accounts.push import services
from accounts.push.models import LONGEST_ENDPOINT
from accounts.push.serializers import PushStateJson, serialize_browser
from core.zones import zone_named

router = Router()

# Written out, since a word report's `Kind` has that name among the schemas.
_KINDS = {
    "type": "object",
    "propertyNames": {"enum": Notice.Kind.values},
    "additionalProperties": {"type": "boolean"},
}


class PushKeys(BaseModel):
    p256dh: StrictStr
    auth: StrictStr


class PushAddress(BaseModel):
    """A browser's `PushSubscription.toJSON()`, and its zone."""

    endpoint: Annotated[StrictStr, Field(max_length=LONGEST_ENDPOINT)]
    keys: PushKeys
    tz: StrictStr | None = None
    utc_offset: StrictInt | None = None

    def parts(self) -> tuple[services.Address, tzinfo]:
        address = services.Address(self.endpoint, self.keys.p256dh, self.keys.auth)
        return address, zone_named(self.tz, self.utc_offset)


class PushChoices(BaseModel):
    kinds: Annotated[dict[Notice.Kind, StrictBool], WithJsonSchema(_KINDS)] = {}
    reminder: Annotated[StrictStr, Field(pattern="^([01][0-9]|2[0-3]):[0-5][0-9]$")] | None = None


@router.get("/push", auth=anyone)
def read_push(request: HttpRequest, response: HttpResponse) -> PushStateJson:
    add_never_cache_headers(response)
    # A service worker can't read the cookie that holds the token.
    return serialize_browser(request) | {"csrf_token": get_token(request)}


@router.post("/push/subscribe")
def subscribe(request: PlayerRequest, body: PushAddress) -> PushStateJson:
    services.subscribe(request, request.auth, *body.parts())
    return serialize_browser(request)


@router.post("/push/renew")
def renew(request: PlayerRequest, body: PushAddress) -> PushStateJson:
    """Replaces an endpoint that has died. It is `not_found` unless notifications are `on`."""
    services.renew(request, request.auth, *body.parts())
    return serialize_browser(request)


@router.post("/push/unsubscribe", auth=anyone)
def unsubscribe(request: HttpRequest) -> PushStateJson:
    services.end_in_browser(request)
    return serialize_browser(request)


@router.post("/push/settings")
def change_push_settings(request: PlayerRequest, body: PushChoices) -> PushStateJson:
    """A `reminder` of null turns it off."""
    services.choose_kinds(request, body.kinds)
    if "reminder" in body.model_fields_set:
        services.choose_reminder(request, time.fromisoformat(body.reminder) if body.reminder else None)
    return serialize_browser(request)
