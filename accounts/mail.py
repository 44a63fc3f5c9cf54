"""Sending mail: through the worker on a site with Redis, and otherwise while the player waits."""

from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMessage
from django.http import HttpRequest
from django.http.request import split_domain_port
from kombu.exceptions import OperationalError
from redis import RedisError

from accounts import tasks
from accounts.waiting import site_sends_mail
from core.faults import note_fault

_BROKER_SECONDS = 2


def send(message: EmailMessage) -> bool:
    """Whether the mail server, or the worker's queue, has taken the message."""
    if not site_sends_mail():
        return False
    queued = bool(settings.REDIS_URL)
    try:
        if queued:
            _queue(message)
        else:
            message.send()
    except (OSError, OperationalError, RedisError) as fault:
        note_fault("redis" if queued else "mail", fault)
        return False
    return True


def _queue(message: EmailMessage) -> None:
    # A connection of its own, because Celery's shared ones wait for the broker without end.
    deadlines = {
        "socket_timeout": _BROKER_SECONDS,
        "socket_connect_timeout": _BROKER_SECONDS,
        "max_retries": 0,
    }
    with tasks.send_mail.app.connection_for_write(transport_options=deadlines) as connection:
        tasks.send_mail.apply_async(
            (message.subject, message.body, message.to),
            # Keeps the link out of the worker's log.
            argsrepr="(a message)",
            connection=connection,
            retry=False,
        )


def site_origin(request: HttpRequest) -> str:
    """Where links in mail lead. Django vets the name in a `Host` header, but takes any port."""
    if settings.SITE_URL:
        return settings.SITE_URL
    name, port = split_domain_port(request.get_host())
    own_port = f":{request.get_port()}" if port and not settings.ALLAUTH_TRUSTED_PROXY_COUNT else ""
    return f"{request.scheme}://{name}{own_port}"


def link_at(origin: str, link: str) -> str:
    return origin + urlsplit(link)._replace(scheme="", netloc="").geturl()
