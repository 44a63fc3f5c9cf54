import logging
import re

_KEY_IN_A_LINK = re.compile(r"(/accounts/(?:password/reset/key|confirm-email)/)[\w:%-]+")


class KeylessFormatter(logging.Formatter):
    """Django and daphne log the path of a request that fails, and some paths are keys to an account."""

    def format(self, record: logging.LogRecord) -> str:
        return _KEY_IN_A_LINK.sub(r"\1(key)", super().format(record))
