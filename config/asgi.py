"""The whole site as one ASGI application, for daphne."""

import gc
import os

import django
from channels.routing import ProtocolTypeRouter
from daphne.server import twisted_loop
from django.urls import get_resolver

from core.database import deadlines
from core.realtime import runtime


def _assemble() -> ProtocolTypeRouter:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    django.setup(set_prefix=False)

    # These reach the models, which can't be imported before Django is set up.
    from config.routing import websocket_application
    from config.timers import timers
    from core.server.handler import OneHopHandler
    from core.server.lanes import in_lanes
    from core.server.machine import allow_many_sockets
    from core.server.prepare import join_the_site, prepare_static_files
    from core.server.static_files import files_first
    from core.server.stopping import finish_requests_before_stopping
    from core.server.transport import limit_daphne

    deadlines.set_default(deadlines.REQUEST)
    limit_daphne()
    finish_requests_before_stopping()
    allow_many_sockets()
    prepare_static_files()
    join_the_site()
    http = files_first(in_lanes(OneHopHandler()))
    # Import the views now, so that the first visitor doesn't wait for it.
    get_resolver().check()
    # By default the garbage collector spends a quarter of a busy process's time on code and open sockets.
    gc.freeze()
    gc.set_threshold(10_000)
    # Daphne sends no lifespan events, and deadlines must fire before anyone calls.
    twisted_loop.call_soon(runtime.start, timers())
    return ProtocolTypeRouter({"http": http, "websocket": websocket_application})


application = _assemble()
