"""Reading environment variables."""

import re
import unicodedata
from typing import Any
from urllib.parse import quote

import environ
from django.core.exceptions import ImproperlyConfigured
from redis.connection import parse_url

env = environ.Env()

_LABEL = r"[^\W_](?:(?:[^\W_]|-){0,61}[^\W_])?"


def read_text(name: str, default: str = "") -> str:
    """A variable that is set but empty counts as unset."""
    return str(env.str(name, default="")).strip() or default


def read_matching(name: str, pattern: str, example: str, default: str = "") -> str:
    value = read_text(name, default)
    if value and not re.fullmatch(pattern, value, re.IGNORECASE):
        # Without the value, which may hold a password.
        raise ImproperlyConfigured(f"{name} must look like {example}.")
    return value


def read_choices(name: str, known: list[str]) -> list[str]:
    """Some of `known`, separated by commas, in the order given."""
    chosen = list(dict.fromkeys(read_text(name).lower().replace(",", " ").split()))
    if unknown := [one for one in chosen if one not in known]:
        raise ImproperlyConfigured(f"{name} has {unknown[0]!r}. It takes these: {', '.join(known)}.")
    return chosen


def read_domains(name: str) -> list[str]:
    """Mail domains in lower case, from a list such as "school.org, @Staff.School.org"."""
    text = unicodedata.normalize("NFC", read_text(name))
    # A value of commas alone must not pass for unset.
    entries = re.findall(r"[^\s,;]+", text) or text.split()
    for entry in entries:
        if not re.fullmatch(rf"@?(?:{_LABEL}\.)+(?!\d+$){_LABEL}", entry):
            raise ImproperlyConfigured(
                f"{name} has {entry!r}, which is not a mail domain. "
                "List each in full, as in school.org,students.school.org."
            )
    return list(dict.fromkeys(entry.removeprefix("@").lower() for entry in entries))


def broker_for(redis_url: str) -> tuple[str, dict[str, Any] | None]:
    """Celery's address and TLS options for the server that redis-py finds at this URL.

    Celery reads such a URL in its own way, and by default checks no certificate.
    """
    parts = parse_url(redis_url)
    user, password = (quote(parts.get(name, ""), safe="") for name in ("username", "password"))
    login, db = f"{user}:{password}@" if password else "", parts.get("db", 0)
    if "path" in parts:
        return f"redis+socket://{login}{quote(parts['path'])}?virtual_host={db}", None
    host = parts.get("host", "localhost")
    url = f"redis://{login}{f'[{host}]' if ':' in host else host}:{parts.get('port', 6379)}/{db}"
    tls = {name: value for name, value in parts.items() if name.startswith("ssl_")}
    return url, {"ssl_cert_reqs": "required"} | tls if redis_url.startswith("rediss:") else None
