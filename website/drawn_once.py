"""For markup that is the same for every reader of a locale, and costs as much to draw as a query."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.core.signals import setting_changed
from django.dispatch import receiver
from django.utils.translation import get_language

_drawn: dict[tuple[object, ...], str] = {}


def drawn_once(draw: Callable[..., str]) -> Callable[..., str]:
    """Nothing is ever dropped, so its arguments must not come from a player."""

    @wraps(draw)
    def kept(*arguments: str) -> str:
        key = draw, get_language(), *arguments
        # In development, templates change under a running server.
        if key not in _drawn or settings.DEBUG:
            _drawn[key] = draw(*arguments)
        return _drawn[key]

    return kept


@receiver(setting_changed)
def _forget(**_: Any) -> None:
    _drawn.clear()
