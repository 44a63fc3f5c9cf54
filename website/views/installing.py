"""What makes the site installable: its manifest, and the worker that keeps an offline page."""

import hashlib
import json
import re

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.translation import get_language, gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from website.drawn_once import drawn_once
from website.templatetags import site_description


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [(192, "app-192", "any"), (512, "app-512", "any"), (512, "app-maskable", "maskable")]
    description = {
        "id": "/",
        "name": settings.SITE_NAME,
        "short_name": settings.SITE_NAME,
        "description": site_description(),
        "lang": get_language(),
        "start_url": "/",
        "display": "standalone",
        "background_color": "#23104f",
        "theme_color": "#42189b",
        "categories": ["games"],
        "icons": [
            {"src": static(f"img/{name}.png"), "sizes": f"{size}x{size}", "type": "image/png", "purpose": use}
            for size, name, use in icons
        ],
    }
    return JsonResponse(description, content_type="application/manifest+json")


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_offline_page())


@require_safe
@never_cache
def service_worker(request: HttpRequest) -> HttpResponse:
    page = _offline_page()
    named = set(re.findall(rf'"({settings.STATIC_URL}[^"#]+)', page))
    # Only a home screen shows this one.
    files = sorted(named - {static("img/app-180.png")})
    context = {
        "files": json.dumps(files),
        "version": hashlib.sha256(page.encode()).hexdigest()[:12],
        "icon": static("img/app-192.png"),
        "site_name": json.dumps(settings.SITE_NAME),
    }
    return HttpResponse(render_to_string("pages/service-worker.js", context), content_type="text/javascript")


@drawn_once
def _offline_page() -> str:
    """Drawn for nobody in particular: the browser keeps it after its player has signed out."""
    context = {
        "site_name": settings.SITE_NAME,
        "word": "away",
        "marks": "1000",
        "heading": gettext("You're offline"),
        "reason": gettext(
            "Your games are safe. This page comes back by itself once the site can be reached."
        ),
    }
    return render_to_string("pages/offline.html", context)
