"""The files that translators edit, and those that are made from them."""

import io
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from django.http import HttpRequest
from django.utils import translation
from django.views.i18n import JavaScriptCatalog

from catalogues.extraction import ROOT, template_of
from website.scripts import CATALOGUE_PARTS, catalogue_path, scripts_of

# Fixed, so that the same source always gives the same bytes.
_MADE_AT = datetime(2026, 1, 1, tzinfo=UTC)
_ESCAPE = re.compile(r"\\u(?!d[89a-f]|00[01])([0-9a-f]{4})")


def po_path(locale: str, domain: str) -> Path:
    return ROOT / "locale" / locale / "LC_MESSAGES" / f"{domain}.po"


def locales() -> list[str]:
    """Those that have a folder, named as gettext does: `es`, `pt_BR`."""
    return sorted(path.parent.name for path in ROOT.glob("locale/*/LC_MESSAGES"))


def read(locale: str, domain: str) -> Catalog:
    path = po_path(locale, domain)
    if not path.exists():
        return Catalog(locale, project="Wizordle", fuzzy=False, header_comment="")
    return read_po(io.BytesIO(path.read_bytes()), locale, abort_invalid=True)


def updated(domain: str, template: Catalog) -> Iterator[tuple[Path, bytes]]:
    """The template, and each locale's catalogue with its new texts and without those that have gone."""
    yield ROOT / "locale" / f"{domain}.pot", _as_po(template)
    for locale in locales():
        catalogue = read(locale, domain)
        catalogue.update(template, no_fuzzy_matching=True)
        yield po_path(locale, domain), (text := _as_po(catalogue))
        write_mo(compiled := io.BytesIO(), read_po(io.BytesIO(text), locale))
        yield po_path(locale, domain).with_suffix(".mo"), compiled.getvalue()


class _Script(JavaScriptCatalog):
    left_out: frozenset[str] = frozenset()

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        texts = {key: text for key, text in self.get_catalog().items() if key not in self.left_out}
        # No formats: scripts have `Intl`.
        return {"catalog": texts, "formats": {}, "plural": self.get_plural()}


def scripts() -> Iterator[tuple[Path, bytes]]:
    """Django's JavaScript catalogue as static files, whole and in parts, from the compiled catalogues."""
    request = HttpRequest()
    request.method = "GET"
    template = template_of("djangojs")
    for part in (None, *sorted(set(CATALOGUE_PARTS.values()))):
        left_out = _unused_by(part, template) if part else frozenset()
        # `core` has no catalogue of its own, so this leaves out the admin's.
        view = _Script.as_view(packages=["core"], left_out=left_out)
        for tag in map(translation.to_language, locales()):
            with translation.override(tag):
                script = view(request).getvalue().decode()  # type: ignore[attr-defined]
            # Letters weigh less than their escapes.
            script = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), script)
            yield ROOT / "static" / catalogue_path(tag, part), script.encode()


def _unused_by(part: str, template: Catalog) -> frozenset[str]:
    """As keys of Django's catalogue."""
    places = {f"static/{path}" for path in scripts_of(part)}
    return frozenset(
        (f"{text.context}\x04" if text.context else "")
        + (text.id if isinstance(text.id, str) else text.id[0])
        for text in template
        if places.isdisjoint(place for place, _ in text.locations)
    )


def _as_po(catalogue: Catalog) -> bytes:
    catalogue.creation_date = catalogue.revision_date = _MADE_AT
    catalogue.last_translator = catalogue.language_team = catalogue.msgid_bugs_address = ""
    write_po(file := io.BytesIO(), catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    # Babel names its own version, which would change the file with each upgrade.
    return re.sub(rb'"Generated-By: .*\n', b"", file.getvalue())
