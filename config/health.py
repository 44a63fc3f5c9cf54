"""What a load balancer and Prometheus ask."""

import time
from collections.abc import Iterator

from django.conf import settings
from django.db import DatabaseError, InterfaceError
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from accounts.models import WebProcess
from game.models import Word
from game.words.lists import WordList
from leaderboard.models import Recount
from rooms.models import RoomRow, SeatRow

_LATE_AFTER_SECONDS = 10


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    """A game needs the database and an answer. It doesn't need Redis."""
    try:
        problem = "" if Word.objects.filter(on_list=WordList.NORMAL).exists() else "no words are loaded"
    except (DatabaseError, InterfaceError):
        problem = "the database does not answer"
    return HttpResponse(f"{problem or 'ok'}\n", content_type="text/plain", status=503 if problem else 200)


class _WholeSite(Collector):
    def collect(self) -> Iterator[GaugeMetricFamily]:
        late = RoomRow.objects.filter(deadline__lt=time.time() - _LATE_AFTER_SECONDS)
        for name, meaning, rows in (
            ("rooms", "Open rooms", RoomRow.objects.filter(closed_at=None)),
            ("seats", "Seated players", SeatRow.objects.all()),
            ("late_rooms", "Rooms with a deadline that should have been applied", late),
            ("recounts", "Work waiting for the leaderboards' roll-up", Recount.objects.all()),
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
