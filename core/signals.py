from typing import Any

from django.dispatch import Signal


def ask(hook: Signal, **question: Any) -> list[Any]:
    """What each of a hook's receivers returns."""
    return [answer for _, answer in hook.send(None, **question)]
