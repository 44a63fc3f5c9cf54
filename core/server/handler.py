"""Runs a whole request in one hop to a thread.

Django's own ASGI handler starts a thread for each request, and goes to it and back twice for each middleware.
That costs more than most pages do, and no view here is asynchronous.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import IO, Any

from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler, get_script_prefix
from django.db import close_old_connections
from django.http import HttpResponseBase
from django.urls import set_script_prefix

# More than all the lanes let in at once, so that none waits for another. One starts only if none is idle.
_MOST_THREADS = 64


class OneHopHandler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self._threads = ThreadPoolExecutor(_MOST_THREADS, "request")

    async def handle(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        with body:
            # The copy carries the lane's deadlines there, and keeps what a request sets from the next.
            response = await asyncio.get_running_loop().run_in_executor(
                self._threads, copy_context().run, self._answer, scope, body
            )
            try:
                await self.send_response(response, send)
            finally:
                response.close()

    def _answer(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        set_script_prefix(get_script_prefix(scope))
        signals.request_started.send(sender=type(self), scope=scope)
        try:
            request, refusal = self.create_request(scope, body)
            if request is None:
                assert refusal
                return refusal
            return self.get_response(request)
        finally:
            # Only this thread can give its connection back to the pool.
            close_old_connections()
