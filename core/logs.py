import logging
import re

# Every bearer token begins so, which lets this log and any scanner for secrets know one.
TOKEN_PREFIX = "wiz_"

# For one that a program has put in an address by mistake.
_TOKEN = re.compile(rf"({TOKEN_PREFIX})[0-9a-f]{{16,}}")
_KEY_IN_A_LINK = re.compile(r"(/accounts/(?:password/reset/key|confirm-email)/)[\w:%-]+")
# A code may be typed with spaces, so all goes up to the next slash or quotation mark.
_PERSONAL_CODE = re.compile(r"""(?<!/api)(/me/+)[^\s/'"][^/'"\n]*""", re.IGNORECASE)


class KeylessFormatter(logging.Formatter):
    """Django and daphne log the path of a request that fails, and some paths are keys to a player."""

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        for secret in (_TOKEN, _KEY_IN_A_LINK, _PERSONAL_CODE):
            line = secret.sub(r"\1(key)", line)
        return line
