"""The site with every frame left to Twisted's queue, to show what writing at once saves."""

from config.asgi import application
from core.server import transport

__all__ = ["application"]

transport.write_at_once = lambda transport, data: data
