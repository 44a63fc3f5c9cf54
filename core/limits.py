"""Rate limits, counted in the cache so that all processes share them."""

import math
import time
from dataclasses import dataclass

from allauth.core.internal.httpkit import get_client_ip
from allauth.core.internal.ratelimit import truncate_ip
from django.conf import settings
from django.core.cache import cache
from django.core.exceptions import ImproperlyConfigured
from django.http import HttpRequest

from core.refusals import Code, Refusal
from core.sentences import Plural, Sentence


@dataclass(frozen=True)
class Limit:
    """At most `count` in each window of `seconds`. `name` keeps its counters apart from others'."""

    name: str
    count: int
    seconds: int
    # A literal, and the fourth argument, where the catalogues look for it.
    reason: str

    def spend(self, who: object, times: int = 1) -> None:
        """Count that many more, and refuse if it goes over the limit."""
        if not settings.RATE_LIMITS:
            return
        key = self._key(who)
        try:
            used = times if cache.add(key, times, self.seconds) else cache.incr(key, times)
        except ValueError:  # The counter expired between the two calls.
            used = times
        if used > self.count:
            raise self._refusal()

    def spend_once(self, who: object, thing: str) -> None:
        """Count `thing` only the first time in a window."""
        if settings.RATE_LIMITS and cache.add(f"{self._key(who)}:{thing}", 1, self.seconds):
            self.spend(who)

    def check(self, who: object) -> None:
        """Refuse if the limit is used up, without counting. For limits that count only failures."""
        if settings.RATE_LIMITS and cache.get(self._key(who), 0) >= self.count:
            raise self._refusal()

    def _key(self, who: object) -> str:
        return f"limit:{self.name}:{who}:{int(time.time() // self.seconds)}"

    def _refusal(self) -> Refusal:
        minutes = math.ceil((self.seconds - time.time() % self.seconds) / 60)
        # Translators: {reason} is a whole sentence, such as “Too many searches.”
        sentence = Plural(
            "{reason} Try again in a minute.",
            "{reason} Try again in {count} minutes.",
            count=minutes,
            reason=Sentence(self.reason),
        )
        return Refusal(Code.RATE_LIMITED, sentence)


def client_address(request: HttpRequest) -> str:
    """The caller's address, as the nearest trusted proxy saw it. A home on IPv6 has a whole /64."""
    try:
        address = get_client_ip(request)
    except ImproperlyConfigured:  # The request came by fewer proxies than TRUSTED_PROXIES.
        address = None
    # A Unix socket has no address of its own.
    return str(truncate_ip(address or request.META.get("REMOTE_ADDR") or "0.0.0.0"))
