"""The one gate before every page, call and socket. It turns away whoever `routes.py` doesn't let in,
and everyone from what `features.py` says is off.

Its answer depends on the visitor and the route, and never on whether the thing that they ask for exists.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any
from urllib.parse import urlsplit

from channels.routing import URLRouter
from django.contrib.auth.views import redirect_to_login
from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin

from accounts.consumers import PlayerConsumer
from accounts.models import Player
from accounts.private import SIGN_IN_FIRST, is_outsider, site_is_private
from accounts.sessions import check_not_suspended, current_player, suspended_in
from accounts.tokens.bearer import WRONG_TOKEN, token_of_call
from core.database.threads import in_database
from core.limits import client_address
from core.middleware import database_refusal
from core.realtime.arrivals import turn_to_enter
from core.realtime.consumers import UnknownRouteConsumer
from core.refusals import Close, Code, Refusal
from core.responses import refuse, trouble_page
from website.access import visits
from website.access.features import is_turned_off
from website.access.routes import ROUTES
from website.access.visits import Rule, Visit

_CLOSES = {Code.RATE_LIMITED: Close.TOO_MANY_MESSAGES}


def may_open(player: Player | None, page: str) -> bool:
    """For a page that offers another, by its name."""
    return not is_turned_off(page) and _lets_in(_rules_for(page, f"GET {page}"), Visit(player))


@cache
def _rules_for(*names: str) -> list[Rule]:
    return [rule for rule, routes in ROUTES.items() if set(names).intersection(routes)]


def _lets_in(rules: Iterable[Rule], visit: Visit) -> bool:
    return not is_outsider(visit.player) or any(rule(visit) for rule in rules)


class GateMiddleware(MiddlewareMixin):
    def process_view(
        self, request: HttpRequest, _view: object, _args: object, arguments: Mapping[str, Any]
    ) -> HttpResponse | None:
        is_call = request.path_info.startswith("/api/")
        match = request.resolver_match
        assert match
        if is_turned_off(match.route if is_call else match.view_name):
            if is_call:
                return refuse(Refusal(Code.NOT_FOUND, "The API has no such call."))
            raise Http404
        if not site_is_private():
            return None
        rules = _rules_for(*_names_of(request))
        # Before the player is looked for, since some of these work while the database is away.
        if visits.anyone in rules:
            return None
        try:
            visit = Visit(current_player(request), arguments, client_address(request))
            if _lets_in(rules, visit):
                return None
            response = refuse(_why_not(request, visit.player)) if is_call else _to_sign_in(request)
        except Refusal as refusal:
            response = refuse(refusal) if is_call else trouble_page(refusal)
        except (OperationalError, InterfaceError) as fault:
            # `process_exception` hears only of a view's.
            return database_refusal(request, fault)
        add_never_cache_headers(response)
        return response


def _names_of(request: HttpRequest) -> tuple[str, ...]:
    match = request.resolver_match
    assert match
    # Any method may be sent, and `_rules_for` keeps what it is asked.
    method = {"GET": "GET", "HEAD": "GET", "POST": "POST"}.get(str(request.method), "")
    if match.namespace == "api":
        # Calls that share a route share the first one's name too.
        return (f"{method} {match.route}",)
    page = match.namespace or match.url_name or ""
    return page, f"{method} {page}"


def _why_not(request: HttpRequest, player: Player | None) -> Refusal:
    if player is None and token_of_call(request) is not None:
        return Refusal(Code.SIGNED_OUT, WRONG_TOKEN)
    if player is None:
        check_not_suspended(request, Code.SIGNED_OUT)
    elif player.is_pupil:
        return Refusal(Code.NOT_ALLOWED, "Your card is for your own games and your class.")
    return Refusal(Code.SIGNED_OUT, SIGN_IN_FIRST)


def _to_sign_in(request: HttpRequest) -> HttpResponse:
    if current_player(request) is None and (suspended := suspended_in(request.session)):
        return render(request, "account/account_inactive.html", {"suspended": suspended}, status=403)
    if request.method in ("GET", "HEAD"):
        response = redirect_to_login(request.get_full_path())
        if request.resolver_match and request.resolver_match.view_name == "room":
            # `next` alone can't tell the page so: a door that is open links to it too.
            response["Location"] += "&no_party=1"
        return response
    # A form's address may have no page, so they come back to the page that it was on.
    try:
        origin = urlsplit(request.headers.get("Referer", ""))
    except ValueError:
        return redirect_to_login("/")
    is_own = origin.netloc == request.get_host()
    return redirect_to_login(origin._replace(scheme="", netloc="").geturl() if is_own else "/")


class SocketGate:
    """Around the whole router, so that no socket can be added beside it."""

    def __init__(self, router: URLRouter) -> None:
        self.router = router

    async def __call__(self, scope: Any, receive: Callable[..., Any], send: Callable[..., Any]) -> None:
        application = self.router
        route, arguments = self._route_of(scope["path"])
        if is_turned_off(route):
            application = UnknownRouteConsumer.as_asgi()
        elif site_is_private():
            doorman = _Doorman(scope)
            if not await doorman.lets_in(f"WS {route}", arguments):
                application = doorman
        await application(scope, receive, send)

    def _route_of(self, path: str) -> tuple[str, Mapping[str, Any]]:
        for route in self.router.routes:
            if match := route.pattern.match(path.lstrip("/")):
                return str(route.pattern), match[2]
        return "", {}


class _Doorman(PlayerConsumer):
    """Stands in for a socket that isn't let in, to close it with a code that a browser can read."""

    def __init__(self, scope: Any) -> None:
        super().__init__()
        self.scope, self._why = scope, Code.SIGNED_OUT

    async def lets_in(self, route: str, arguments: Mapping[str, Any]) -> bool:
        def ask() -> bool:
            return _lets_in(_rules_for(route), Visit(self.find_player(), arguments, self.client_address()))

        try:
            async with turn_to_enter():
                return await in_database(ask)
        except Refusal as refusal:
            self._why = refusal.code
            return False

    async def opened(self) -> None:
        if self._why is Code.SIGNED_OUT:
            await self.close_signed_out()
        else:
            await self.close(_CLOSES.get(self._why, Close.TRY_AGAIN))
