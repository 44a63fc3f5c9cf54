"""Finds every text that a player can meet, in Python, templates and scripts."""

import io
import re
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from django.utils.translation.template import templatize

from game.languages import LANGUAGES, OTHER

ROOT = Path(__file__).parents[1]
# The admin and the terminal stay in English.
LEFT_OUT = (
    *("*/admin.py", "*/admin/*", "*/management/*", "*/migrations/*", "game/terminal/*"),
    *(f"game/words/curation/{name}.py" for name in ("batches", "edits", "plans", "spellings")),
    "game/words/files/complaints.py",
    "static/js/locale/*",
)
_APPS = ("accounts", "clubs", "config", "core", "game", "leaderboard", "rooms", "website")
SOURCES = {
    "django": (
        *(f"{app}/**/*.py" for app in _APPS),
        *("templates/**/*.html", "templates/**/*.txt", "catalogues/borrowed.py"),
    ),
    "djangojs": ("static/js/**/*.js",),
}
_KEYWORDS: dict[str, Any] = DEFAULT_KEYWORDS | {
    "gettext_lazy": None,
    "gettext_noop": None,
    "ngettext_lazy": (1, 2),
    "pgettext_lazy": ((1, "c"), 2),
    "Sentence": None,
    "Plural": (1, 2),
    "Refusal": (2,),
    "Limit": (4,),
}
_NOTE = "Translators:"


def files_of(domain: str) -> list[Path]:
    paths = (path for pattern in SOURCES[domain] for path in ROOT.glob(pattern))
    return sorted(path for path in paths if not any(fnmatch(_name(path), out) for out in LEFT_OUT))


def template_of(domain: str) -> Catalog:
    """A text's places have no line numbers, which would change the catalogues with every edit."""
    template = Catalog(project="Wizordle", fuzzy=False, header_comment="")
    for path in files_of(domain):
        for text, notes, context in _texts_in(path):
            template.add(text, locations=[(_name(path), 0)], auto_comments=notes, context=context)
    if domain == "django":
        for language in (*LANGUAGES.values(), OTHER):
            template.add(
                language.english_name, auto_comments=["A language's name, as it stands in a sentence."]
            )
    return template


def _texts_in(path: Path) -> Iterator[tuple[Any, list[str], str | None]]:
    source, kind = path.read_text("utf-8"), "javascript" if path.suffix == ".js" else "python"
    if path.suffix in (".html", ".txt"):
        # Django turns a template into calls among filler, which is Python enough without its indents.
        source = re.sub(r"(?m)^[ \t]+", "", templatize(source))
    options = {"encoding": "utf-8", "jsx": False, "template_string": True, "parse_template_string": True}
    found = extract(kind, io.BytesIO(source.encode()), _KEYWORDS, [_NOTE], options, strip_comment_tags=True)
    for _, text, notes, context in found:
        yield text, notes, context


def _name(path: Path) -> str:
    return path.relative_to(ROOT).as_posix()
