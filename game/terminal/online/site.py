"""Calls to the site. All that it sends, here or on a socket, is read by `decoded`."""

import json
import socket
import ssl
import time
from contextlib import suppress
from typing import Any

import httpx

from core.refusals import Code
from core.text import one_line
from game.languages import ENGLISH
from game.terminal.online.links import is_nearby

Json = dict[str, Any]

CALL_SECONDS = 10
_BUSY_PAUSES = (0.5, 1.5)


class Trouble(Exception):
    """Why the game can't go on, as a sentence for the player."""

    def __init__(self, message: str, code: str = "") -> None:
        # It may quote a header or a library's account of what the other end said.
        super().__init__(one_line(message))
        # The site's own, if it refused.
        self.code = code


def decoded(text: str | bytes) -> Any:
    """JSON whose texts hold no control or bidi codes, which a terminal would obey. None if it isn't JSON."""
    try:
        return _harmless(json.loads(text))
    except (ValueError, RecursionError):
        return None


def _harmless(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _harmless(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_harmless(item) for item in value]
    return one_line(value) if isinstance(value, str) else value


class Site:
    """No call follows a redirect, so the token and the cookies reach this address and no other."""

    def __init__(self, address: str) -> None:
        self.address = address
        self.token = ""
        self.cookies: dict[str, str] = {}
        self.languages: dict[str, Json] = {}
        self.may_use_proxy = not is_nearby(httpx.URL(address).host)
        try:
            self.tls = httpx.create_ssl_context()
            self._http = httpx.Client(verify=self.tls, trust_env=self.may_use_proxy, follow_redirects=False)
        except (OSError, ImportError, ValueError, httpx.InvalidURL) as fault:
            raise Trouble(f"This machine's proxy or certificate settings can't be used: {fault}") from None

    def close(self) -> None:
        self._http.close()

    @property
    def headers(self) -> dict[str, str]:
        """Who is calling, for a call or a socket."""
        headers = {"X-Locale": ENGLISH.code, "Accept-Language": ENGLISH.code}
        if self.token:
            return headers | {"Authorization": f"Bearer {self.token}"}
        if self.cookies:
            headers["Cookie"] = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        if "csrftoken" in self.cookies:
            headers["X-CSRFToken"] = self.cookies["csrftoken"]
        return headers | {"Origin": self.address}

    def greet(self) -> None:
        """Learns that it is a Wizordle site, and whether it insists on HTTPS, before it is told a secret."""
        path = "/api/languages"
        response = self._request("GET", path)
        secure = self.address.replace("http://", "https://")
        if secure != self.address and response.headers.get("Location") == secure + path:
            self.address = secure
            response = self._request("GET", path)
        try:
            self.languages = {language["code"]: language for language in self._read(response)}
        except (TypeError, KeyError):
            raise self._stranger() from None

    def become_guest(self) -> Json | None:
        """The one that the cookies name, or else a new one. None on a private site, which makes none here."""
        if self._request("GET", "/").is_redirect:
            # For the CSRF cookie, since the front page has led to signing in.
            self._request("GET", "/me/")
        try:
            return self.post("/api/guest")
        except Trouble as refusal:
            if refusal.code != Code.SIGNED_OUT:
                raise
            return None

    def get(self, path: str) -> Json:
        return self._object(self._request("GET", path))

    def post(self, path: str, body: Json | None = None, *, seconds: float = CALL_SECONDS) -> Json:
        return self._object(self._request("POST", path, body or {}, seconds))

    def _request(
        self, method: str, path: str, body: Json | None = None, seconds: float = CALL_SECONDS
    ) -> httpx.Response:
        """Every call that the terminal makes is safe to repeat."""
        pauses = list(_BUSY_PAUSES)
        while True:
            try:
                response = self._http.request(
                    method, self.address + path, json=body, headers=self.headers, timeout=seconds
                )
            except httpx.InvalidURL:
                raise self._stranger() from None
            except httpx.HTTPError as fault:
                raise Trouble(f"Can't reach {self.address}: {why_unreachable(fault)}") from None
            self.cookies |= {cookie.name: cookie.value or "" for cookie in response.cookies.jar}
            self._http.cookies.clear()
            if response.status_code != httpx.codes.SERVICE_UNAVAILABLE or not pauses:
                return response
            time.sleep(pauses.pop(0))

    def _object(self, response: httpx.Response) -> Json:
        if isinstance(reply := self._read(response), dict):
            return reply
        raise self._stranger()

    def _read(self, response: httpx.Response) -> Any:
        reply = decoded(response.content)
        if response.is_success:
            return reply
        if response.next_request:
            there = response.next_request.url
            raise Trouble(
                f"{self.address} redirects to {there.scheme}://{there.netloc.decode()}{there.path}, which"
                " wasn't followed. If the site has moved, use the room's link at its new address."
            )
        with suppress(TypeError, KeyError):
            raise Trouble(str(reply["message"]), reply["code"])
        if response.is_server_error:
            status = response.status_code
            raise Trouble(f"Can't reach {self.address}: it is down just now ({status}).", Code.UNAVAILABLE)
        raise self._stranger()

    def _stranger(self) -> Trouble:
        return Trouble(f"{self.address} doesn't answer as a Wizordle site does. Check the link.")


def why_unreachable(fault: BaseException) -> str:
    cause: BaseException | None = fault
    while cause:
        if isinstance(cause, ssl.SSLCertVerificationError):
            return f"its certificate isn't trusted ({cause.verify_message})."
        if isinstance(cause, ssl.SSLError):
            return "it doesn't speak HTTPS. Does the link begin with http://?"
        if isinstance(cause, TimeoutError | httpx.TimeoutException):
            return "it didn't answer in time."
        if isinstance(cause, socket.gaierror):
            return "no site has that name. Check the link and your connection."
        if isinstance(cause, ConnectionRefusedError):
            return "nothing is listening there. Check the link, and that the site is running."
        cause = cause.__cause__ or cause.__context__
    return f"{str(fault).rstrip('.') or 'the connection broke'}. Check the link and your connection."
