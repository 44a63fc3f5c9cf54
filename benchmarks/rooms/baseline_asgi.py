from typing import Any

import django
from channels.routing import URLRouter
from channels.sessions import CookieMiddleware
from django.urls import path
from django.utils.module_loading import import_string

django.setup()
_consumer: Any = import_string("benchmarks.rooms.baseline.PlainConsumer").as_asgi()
application = CookieMiddleware(URLRouter([path("ws/rooms/<code>/", _consumer)]))
