"""Sending mail: through the worker on a site with Redis, and otherwise while the player waits."""

from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMessage
from django.http import HttpRequest
from django.http.request import split_domain_port
from kombu.exceptions import OperationalError
from redis import RedisError

from accounts import tasks
from accounts.signing_up import site_sends_mail
from core.faults import note_fault


def send(message: EmailMessage) -> bool:
    """Whether the mail server, or the worker's queue, has taken the message."""
    if not site_sends_mail():
        return False
    if not settings.REDIS_URL:
        return send_now(message) is None
    try:
        # `argsrepr` keeps the link out of the worker's log.
        parts = (message.subject, message.body, message.to)
        tasks.send_mail.apply_async(parts, argsrepr="(a message)", retry=False)
    except (OSError, OperationalError, RedisError) as fault:
        note_fault("redis", fault)
        return False
    return True


def send_now(message: EmailMessage) -> OSError | None:
    """Waits for the mail server. Returns the fault, if it didn't take the message."""
    try:
        message.send()
    except OSError as fault:
        note_fault("mail", fault)
        return fault
    return None


def site_at(origin: str) -> dict[str, str]:
    """What allauth's mails know as `current_site`."""
    return {"name": settings.SITE_NAME, "domain": urlsplit(origin).netloc}


def site_origin(request: HttpRequest) -> str:
    """Where links in mail lead. Django vets the name in a `Host` header, but takes any port."""
    if settings.SITE_URL:
        return settings.SITE_URL
    name, port = split_domain_port(request.get_host())
    own_port = f":{request.get_port()}" if port and not settings.ALLAUTH_TRUSTED_PROXY_COUNT else ""
    return f"{request.scheme}://{name}{own_port}"


def link_at(origin: str, link: str) -> str:
    return origin + urlsplit(link)._replace(scheme="", netloc="").geturl()
