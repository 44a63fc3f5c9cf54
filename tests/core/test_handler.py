import asyncio
import threading

from django.conf import settings
from django.http import HttpResponse
from django.test import AsyncRequestFactory
from django.urls import path
from django.utils import translation
from django.utils.module_loading import import_string

from core.database import deadlines
from core.server.handler import OneHopHandler

seen = []


def view(request):
    seen.append((threading.current_thread(), deadlines.current(), translation.get_language()))
    translation.activate("de")
    return HttpResponse(request.body)


urlpatterns = [path("", view)]


def test_requests_share_a_thread_but_nothing_that_they_set(settings):
    settings.ROOT_URLCONF, settings.MIDDLEWARE = __name__, []
    handler, sent = OneHopHandler(), []

    async def receive():
        return {"type": "http.request", "body": b"hello"}

    async def send(event):
        sent.append(event.get("status") or event["body"])

    async def ask():
        with deadlines.using(deadlines.ADMIN):
            for _ in range(20):
                await handler(AsyncRequestFactory().get("/").scope, receive, send)

    seen.clear()
    asyncio.run(ask())
    assert sent == [200, b"hello"] * 20
    assert {(limits, language) for _, limits, language in seen} == {(deadlines.ADMIN, "en")}
    # A thread counts as idle only a moment after it has answered.
    assert len({thread for thread, _, _ in seen}) < 10


def test_no_middleware_needs_an_event_loop_of_its_own():
    assert [
        name for name in settings.MIDDLEWARE if not getattr(import_string(name), "sync_capable", True)
    ] == []
