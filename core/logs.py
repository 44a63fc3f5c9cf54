import logging
import re

_KEY_IN_A_LINK = re.compile(r"(/accounts/(?:password/reset/key|confirm-email)/)[\w:%-]+")
# A code may be typed with spaces, so all goes up to the next slash or quotation mark.
_PERSONAL_CODE = re.compile(r"""(?<!/api)(/me/+)[^\s/'"][^/'"\n]*""", re.IGNORECASE)


class KeylessFormatter(logging.Formatter):
    """Django and daphne log the path of a request that fails, and some paths are keys to a player."""

    def format(self, record: logging.LogRecord) -> str:
        line = _KEY_IN_A_LINK.sub(r"\1(key)", super().format(record))
        return _PERSONAL_CODE.sub(r"\1(key)", line)
