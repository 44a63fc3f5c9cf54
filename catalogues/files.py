"""The files that translators edit, and those that are made from them."""

import io
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from django.http import HttpRequest
from django.utils import translation

from catalogues.browser import LightCatalogue, unused_by
from catalogues.extraction import ROOT, template_of
from website.scripts import CATALOGUE_PARTS, catalogue_path

# Fixed, so that the same source always gives the same bytes.
_MADE_AT = datetime(2026, 1, 1, tzinfo=UTC)
# Babel's rule would give “0 dia”, where Brazilians say “0 dias”.
_PLURAL_FORMS = {"pt_BR": "nplurals=3; plural=(n == 1 ? 0 : n != 0 && n % 1000000 == 0 ? 1 : 2);"}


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
        if locale in _PLURAL_FORMS:
            catalogue.mime_headers = [("Plural-Forms", _PLURAL_FORMS[locale])]
        catalogue.update(template, no_fuzzy_matching=True)
        yield po_path(locale, domain), (text := _as_po(catalogue))
        write_mo(compiled := io.BytesIO(), read_po(io.BytesIO(text), locale))
        yield po_path(locale, domain).with_suffix(".mo"), compiled.getvalue()


def scripts() -> Iterator[tuple[Path, bytes]]:
    """Django's JavaScript catalogue as static files, whole and in parts, from the compiled catalogues."""
    request = HttpRequest()
    request.method = "GET"
    template = template_of("djangojs")
    for part in (None, *sorted(set(CATALOGUE_PARTS.values()))):
        left_out = unused_by(part, template) if part else frozenset()
        # `core` has no catalogue of its own, so this leaves out the admin's.
        view = LightCatalogue.as_view(packages=["core"], left_out=left_out)
        for tag in map(translation.to_language, locales()):
            with translation.override(tag):
                script = view(request).getvalue()
            yield ROOT / "static" / catalogue_path(tag, part), script


def _as_po(catalogue: Catalog) -> bytes:
    catalogue.creation_date = catalogue.revision_date = _MADE_AT
    catalogue.last_translator = catalogue.language_team = catalogue.msgid_bugs_address = ""
    write_po(file := io.BytesIO(), catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    # Babel names its own version, which would change the file with each upgrade.
    return re.sub(rb'"Generated-By: .*\n', b"", file.getvalue())
