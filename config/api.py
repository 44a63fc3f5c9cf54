"""The JSON API: each app's routes, and one shape for every refusal."""

from typing import Any

import orjson
from django.core.exceptions import RequestDataTooBig
from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt
from ninja.errors import HttpError, ValidationError
from ninja.parser import Parser

from accounts.api_auth import player_required
from config.openapi import DescribedAPI
from core.faults import unavailable
from core.refusals import Code, Refusal
from core.responses import refuse
from core.validation import invalid

ROUTERS = (
    "accounts.api.router",
    "accounts.links.api.router",
    "accounts.tokens.api.router",
    "accounts.friends.api.router",
    "accounts.blocks.api.router",
    "accounts.flags.api.router",
    "accounts.notices.api.router",
    "accounts.push.api.router",
    "game.solo.api.router",
    "game.play.api.router",
    "game.daily.api.router",
    "game.stats.api.router",
    "game.words.api.router",
    "game.words.curation.api.router",
    "game.packs.api.router",
    "game.challenges.api.router",
    "game.duels.api.router",
    "game.coach.api.router",
    "rooms.api.router",
    "rooms.invitations.api.router",
    "rooms.parties.api.router",
    "rooms.events.api.router",
    "leaderboard.api.router",
    "clubs.api.router",
    "clubs.homework.api.router",
    "clubs.roster.api.router",
)


class ObjectParser(Parser):
    def parse_body(self, request: HttpRequest) -> dict[str, Any]:
        body = orjson.loads(request.body)
        if not isinstance(body, dict):
            raise ValueError("The body is not a JSON object")
        return body


@csrf_exempt
def unknown_call(request: HttpRequest) -> HttpResponse:
    return refuse(Refusal(Code.NOT_FOUND, "The API has no such call."))


def _as_refusal(fault: Exception) -> Refusal:
    match fault:
        case Refusal():
            return fault
        case ValidationError():
            return invalid(fault.errors)
        case RequestDataTooBig():
            return Refusal(Code.TOO_LARGE, "The request is too large.")
        case HttpError():
            return Refusal(Code.INVALID, "The body must be a JSON object.")
        case Http404():
            return Refusal(Code.NOT_FOUND, "There is nothing here.")
        case _:
            return unavailable(fault)


def _handle(request: HttpRequest, fault: Any) -> HttpResponse:
    return refuse(_as_refusal(fault))


api = DescribedAPI(
    title="Wizordle", auth=player_required, parser=ObjectParser(), docs_url=None, urls_namespace="api"
)
for kind in (
    Refusal,
    ValidationError,
    RequestDataTooBig,
    HttpError,
    Http404,
    OperationalError,
    InterfaceError,
):
    api.add_exception_handler(kind, _handle)
for router in ROUTERS:
    api.add_router("", router)
