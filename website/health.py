"""What a load balancer and Prometheus ask."""

import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import DatabaseError, InterfaceError, connection
from django.db.models import F
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.utils.deprecation import MiddlewareMixin
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector
from redis import AuthenticationError

from accounts.models import Player
from clubs.champions import clubs_due
from core.database import deadlines
from core.faults import note_fault
from core.models import WebProcess
from core.realtime import runtime
from core.realtime.broadcast import link
from game.models import Game, Word
from game.words.lists import WordList
from game.words.offered import site_language
from leaderboard.models import Recount
from rooms.models import RoomRow, SeatRow

_LATE_AFTER_SECONDS = 10
_LEAST_FREE_BYTES = 2**20
_WITHOUT_REDIS = "degraded: Redis does not answer. Games go on, but mail and leaderboards do not"


class HealthCheckMiddleware(MiddlewareMixin):
    """Answers before the `Host` header is checked, since a platform's checker sends a name of its own."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        return healthz(request) if request.path == "/healthz" and request.method in ("GET", "HEAD") else None


@never_cache
@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    try:
        with deadlines.using(deadlines.HEALTH_CHECK), _impatient_sqlite():
            problem = _what_stops_a_game() or _wrong_redis_setting()
    except (DatabaseError, InterfaceError) as fault:
        note_fault("database", fault)
        problem = "the database does not answer, or can't be written"
    # Every process shares Redis, so a 503 for its outage would close a site on which games still work.
    verdict = problem or (_WITHOUT_REDIS if link.fault else "ok")
    return HttpResponse(f"{verdict}\n", content_type="text/plain", status=503 if problem else 200)


@contextmanager
def _impatient_sqlite() -> Iterator[None]:
    """It would otherwise wait for a writer longer than a checker does. The connection serves others next."""
    if connection.vendor != "sqlite":
        yield
        return
    with connection.cursor() as cursor:
        (usual,) = cursor.execute("PRAGMA busy_timeout").fetchone()
        cursor.execute("PRAGMA busy_timeout = 3000")
        try:
            yield
        finally:
            cursor.execute(f"PRAGMA busy_timeout = {usual}")


def _what_stops_a_game() -> str:
    """A game reads these tables and writes to the database. It doesn't need Redis."""
    if connection.vendor == "sqlite":
        folder = Path(connection.settings_dict["NAME"]).parent
        if shutil.disk_usage(folder).free < _LEAST_FREE_BYTES:
            return "the disk is full"
    for model in (Session, Player, Game, RoomRow):
        model._default_manager.exists()
    WebProcess.objects.filter(id=runtime.PROCESS_ID).update(seen_at=F("seen_at"))
    # The one language whose rows every start stores.
    answers = Word.objects.filter(language=site_language(), on_list=WordList.NORMAL)
    return "" if answers.exists() else "no words are loaded"


def _wrong_redis_setting() -> str:
    """No wait will mend these, so a new deployment that has one should fail its check."""
    if link.has_worked:
        return ""
    if isinstance(link.fault, AuthenticationError):
        return "Redis refuses the password in REDIS_URL"
    if "CERTIFICATE_VERIFY_FAILED" in str(link.fault):
        return "Redis's certificate isn't trusted. If its host signs its own, set REDIS_TLS_VERIFY=off"
    return ""


class _WholeSite(Collector):
    def collect(self) -> Iterator[GaugeMetricFamily]:
        late = RoomRow.objects.filter(deadline__lt=time.time() - _LATE_AFTER_SECONDS)
        for name, meaning, rows in (
            ("rooms", "Open rooms", RoomRow.objects.filter(closed_at=None)),
            ("seats", "Seated players", SeatRow.objects.all()),
            ("late_rooms", "Rooms with a deadline that should have been applied", late),
            ("recounts", "Work waiting for the leaderboards' roll-up", Recount.objects.all()),
            ("club_recounts", "Clubs with a season waiting to be settled", clubs_due()),
            ("web_processes", "Web processes with a pulse", WebProcess.objects.all()),
        ):
            yield GaugeMetricFamily(f"wizordle_site_{name}", meaning, rows.count())


@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    token = settings.METRICS_TOKEN
    if not (token and constant_time_compare(request.headers.get("Authorization", ""), f"Bearer {token}")):
        raise Http404
    try:
        whole_site = generate_latest(_WholeSite())
    except (DatabaseError, InterfaceError):
        whole_site = b""  # This process's own figures matter most just then.
    return HttpResponse(generate_latest() + whole_site, content_type=CONTENT_TYPE_LATEST)
