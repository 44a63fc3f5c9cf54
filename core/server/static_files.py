"""Static files are served ahead of Django and its lanes. Django gets only a name that this version lacks.

That happens during a rolling restart, when a page from one version asks a process of another for its files.
"""

import io
import mimetypes
import re
from datetime import timedelta
from functools import cache
from pathlib import Path
from wsgiref.headers import Headers

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import staticfiles_storage
from django.core.handlers.asgi import ASGIRequest
from django.db import connection
from django.db.models import Max
from django.http import HttpRequest, HttpResponse, HttpResponseNotFound
from django.middleware.security import SecurityMiddleware
from django.utils import timezone
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe
from servestatic import ServeStaticASGI

from core import metrics
from core.models import StaticFile
from core.server.lanes import Application, Event, Receive, Send
from core.server.routes import FILES

_HASHED_NAME = re.compile(r"([\w-]+/)+[\w-]+\.[0-9a-f]{12}\.\w+", re.ASCII)
_KEPT = timedelta(days=30)
_SEND_BY_PATH = "http.response.pathsend"


def files_first(site: Application) -> Application:
    """ServeStatic would start a thread to read each file. Offered `pathsend`, it only names the file."""
    files = _index_files(site)
    read = Path.read_bytes if settings.DEBUG else cache(Path.read_bytes)

    async def application(scope: Event, receive: Receive, send: Send) -> None:
        if not _is_served(files, scope):
            return await site(scope, receive, send)

        async def send_from_memory(event: Event) -> None:
            if event["type"] == _SEND_BY_PATH:
                event = {"type": "http.response.body", "body": read(Path(event["path"]))}
            elif event["type"] == "http.response.start":
                metrics.RESPONSES.labels(FILES.name, f"{event['status'] // 100}xx").inc()
            await send(event)

        await files({**scope, "extensions": {_SEND_BY_PATH: {}}}, receive, send_from_memory)
        return None

    return application


def _is_served(files: ServeStaticASGI, scope: Event) -> bool:
    if not (files.find_file(scope["path"]) if settings.DEBUG else scope["path"] in files.files):
        return False
    # Django sends plain HTTP on to HTTPS.
    return not settings.SECURE_SSL_REDIRECT or ASGIRequest(scope, io.BytesIO()).is_secure()


def _index_files(site: Application) -> ServeStaticASGI:
    security = _security_headers()

    def add_headers(headers: Headers, path: str, url: str) -> None:
        for name, value in security.items():
            headers[name] = value

    if settings.DEBUG:
        files = ServeStaticASGI(site, autorefresh=True, max_age=0, add_headers_function=add_headers)
        for folder in {
            storage.location for finder in finders.get_finders() for _, storage in finder.list([])
        }:
            files.add_files(folder, settings.STATIC_URL)
        return files
    files = ServeStaticASGI(site, add_headers_function=add_headers)
    # Not the whole folder, which keeps the files of every earlier version.
    hashed = staticfiles_storage.load_manifest()[0]  # type: ignore[attr-defined]
    for name in (*hashed, *hashed.values()):
        files.add_file_to_dictionary(settings.STATIC_URL + name, staticfiles_storage.path(name))
    return files


def _security_headers() -> dict[str, str]:
    """Those that Django gives every response. A site that asks for HSTS serves no file on plain HTTP."""
    request = ASGIRequest({"method": "GET", "path": "/", "scheme": "https"}, io.BytesIO())
    response = HttpResponse()
    del response["Content-Type"]
    return dict(SecurityMiddleware(lambda _: response).process_response(request, response).items())


def share_static_files() -> None:
    """With SQLite there is one data folder, and it keeps the files of earlier versions."""
    if connection.vendor == "sqlite":
        return
    now, root = timezone.now(), Path(settings.STATIC_ROOT)
    hashed = staticfiles_storage.load_manifest()[0]  # type: ignore[attr-defined]
    names = {name for name in hashed.values() if not name.startswith("admin/")}
    stored = StaticFile.objects.filter(name__in=names)
    missing = sorted(names.difference(stored.values_list("name", flat=True)))
    StaticFile.objects.bulk_create(
        [StaticFile(name, (root / name).read_bytes(), now) for name in missing], ignore_conflicts=True
    )
    # The version being replaced is kept, however long ago it was started.
    others = StaticFile.objects.exclude(name__in=names)
    if previous := others.aggregate(at=Max("last_shipped_at"))["at"]:
        others.filter(last_shipped_at__lt=previous - _KEPT).delete()
    stored.update(last_shipped_at=now)


@require_safe
@gzip_page
def other_versions_file(request: HttpRequest, name: str) -> HttpResponse:
    """Reached only for a name that this process's own files lack."""
    content = _read(name) if _HASHED_NAME.fullmatch(name) and len(name) <= 200 else None
    if content is None:
        return HttpResponseNotFound(headers={"Cache-Control": "no-store"})
    headers = {"Cache-Control": "max-age=315360000, public, immutable"}
    return HttpResponse(content, mimetypes.guess_type(name)[0] or "application/octet-stream", headers=headers)


def _read(name: str) -> bytes | None:
    if (path := Path(settings.STATIC_ROOT, name)).is_file():
        return path.read_bytes()
    stored = StaticFile.objects.filter(name=name).first()
    return bytes(stored.content) if stored else None
