"""Reports a service that doesn't answer, without flooding the log while it is away."""

import logging
import time

from core import metrics
from core.refusals import Code, Refusal

logger = logging.getLogger(__name__)

_QUIET_SECONDS = 5
_quiet_until: dict[str, float] = {}


def warn_now_and_then(subject: str, seconds: float, message: str) -> None:
    if time.monotonic() >= _quiet_until.get(subject, 0):
        _quiet_until[subject] = time.monotonic() + seconds
        logger.warning(message)


def note_fault(service: str, fault: BaseException) -> None:
    metrics.FAULTS.labels(service).inc()
    cause = str(fault).partition("\n")[0]
    warn_now_and_then(service, _QUIET_SECONDS, f"No answer from {service}: {cause}")


def unavailable(fault: BaseException) -> Refusal:
    """What a player is told of a database fault."""
    note_fault("database", fault)
    return Refusal(Code.UNAVAILABLE, "The site is busy for a moment. Nothing is lost: try again.")


def too_busy() -> Refusal:
    """What a player is told who has waited too long for a turn."""
    return Refusal(Code.UNAVAILABLE, "The site is very busy. Try again in a moment.")
