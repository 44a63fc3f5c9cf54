"""Which scripts a page runs, read from their source and its template's."""

import posixpath
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import rjsmin  # type: ignore[import-untyped]
from django.contrib.staticfiles import finders
from django.template.loader import get_template

# A game's page must be light, so its catalogue holds only its own scripts' texts. Any other gets them all.
CATALOGUE_PARTS = {
    "game/board.html": "solo",
    "challenges/board.html": "solo",
    "packs/board.html": "solo",
    "homework/board.html": "solo",
    "duels/board.html": "duel",
    "rooms/room.html": "room",
    "parties/play.html": "party",
}

_IMPORT = re.compile(r'\b(?:from|import(?P<lazy>\()?)"(?P<name>\.[^"\n]+\.js)"')
_TAG = re.compile(r"""\{% (extends|include|module|follow) ["']?([^"' ]*)""")


def catalogue_path(tag: str, part: str | None = None) -> str:
    return f"js/locale/{part}/{tag}.js" if part else f"js/locale/{tag}.js"


@cache
def imports_of(path: str, *, lazy_too: bool = False) -> frozenset[str]:
    """Every static file that this module imports, directly or not."""
    found, unread = {path}, [path]
    while unread:
        new = {name for name, lazy in _direct_imports(unread.pop()) if lazy_too or not lazy} - found
        found |= new
        unread += new
    return frozenset(found - {path})


def scripts_of(part: str) -> set[str]:
    """Every module that the pages with this part of the catalogue may come to run."""
    entries = {path for name, its in CATALOGUE_PARTS.items() if its == part for path in _entries_of(name)}
    return entries.union(*(imports_of(path, lazy_too=True) for path in entries))


@cache
def _direct_imports(path: str) -> list[tuple[str, bool]]:
    # Minified, since a type in a comment looks like an import.
    source = rjsmin.jsmin(Path(str(finders.find(path))).read_text(encoding="utf-8"))
    return [
        (posixpath.normpath(posixpath.join(path, "..", found["name"])), bool(found["lazy"]))
        for found in _IMPORT.finditer(source)
    ]


def _entries_of(template: str) -> Iterator[str]:
    source = Path(get_template(template).origin.name).read_text(encoding="utf-8")  # type: ignore[attr-defined]
    for tag, name in _TAG.findall(source):
        if tag in ("extends", "include"):
            yield from _entries_of(name)
        else:
            yield f"js/{name if tag == 'module' else tag}.js"
