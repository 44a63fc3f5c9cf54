"""The whole site as one ASGI application, for daphne."""

import gc
import os

import django
from channels.routing import ProtocolTypeRouter, URLRouter
from daphne.server import twisted_loop
from django.conf import settings
from django.core.handlers.asgi import ASGIHandler
from django.urls import get_resolver

from core import bus, runtime


def _assemble() -> ProtocolTypeRouter:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    django.setup(set_prefix=False)

    # These reach the models, which can't be imported before Django is set up.
    from config.jobs import run_jobs_in_process
    from config.lanes import in_lanes
    from config.prepare import prepare_static_files
    from config.sockets import socket_urls
    from config.transport import allow_many_sockets, limit_daphne

    limit_daphne()
    allow_many_sockets()
    prepare_static_files()
    if settings.REDIS_URL:
        runtime.every(1, bus.relay)
    else:
        run_jobs_in_process()
    # Import the views now, so that the first visitor doesn't wait for it.
    get_resolver().check()
    # Left as it comes, the collector spends a quarter of a busy process's time on code and open sockets.
    gc.freeze()
    gc.set_threshold(10_000)
    # Daphne sends no lifespan events, and deadlines must fire before anyone calls.
    twisted_loop.call_soon(runtime.start)
    return ProtocolTypeRouter({"http": in_lanes(ASGIHandler()), "websocket": URLRouter(socket_urls)})


application = _assemble()
