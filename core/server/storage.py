"""Static files as they are served: joined, minified, named by their content, and compressed."""

import posixpath
import re
from collections.abc import Callable, Iterator
from typing import Any

import rcssmin  # type: ignore[import-untyped]
import rjsmin  # type: ignore[import-untyped]
from django.core.files.base import ContentFile, File
from django.core.files.storage import Storage
from servestatic.storage import CompressedManifestStaticFilesStorage

_LINE_WITH_NESTED_TEMPLATES = re.compile(r"^.*\$\{[^}\n]*`.*$", re.MULTILINE)
_STAND_IN = "__kept_line__"
_IMPORT = r'(?P<matched>(?P<lead>\bfrom\s*|\bimport\s*\(?)"(?P<url>\.[^"\n]+)")', '%(lead)s"%(url)s"'
_SHEET = r'@import "(?P<name>[\w-]+\.css)";', "the sheet itself"


def minify(name: str, source: str) -> str:
    if name.endswith(".css"):
        return str(rcssmin.cssmin(source))
    # rjsmin would strip the spaces from the text of a nested template literal, so it never sees those lines.
    kept = iter(_LINE_WITH_NESTED_TEMPLATES.findall(source))
    small = rjsmin.jsmin(_LINE_WITH_NESTED_TEMPLATES.sub(_STAND_IN, source))
    return re.sub(f"\n?{_STAND_IN}\n?", lambda _: f"\n{next(kept).strip()}\n", small)


def _is_module(name: str) -> bool:
    return name.startswith("js/") and name.endswith(".js") and not name.startswith("js/locale/")


class SiteStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    patterns = (
        ("css/*.css", (_SHEET,)),
        *CompressedManifestStaticFilesStorage.patterns,
        # Django's own for modules would spend seconds on the admin's libraries, which have no imports.
        ("js/*.js", (_IMPORT,)),
    )
    _modules_hash: str | None = None

    def post_process(self, paths: dict[str, tuple[Storage, str]], **options: Any) -> Iterator[Any]:
        # Windows gives names with backslashes.
        self._sources = {self.clean_name(name): source for name, source in paths.items()}
        modules = [
            (name, minify(name, self._source(name))) for name in sorted(self._sources) if _is_module(name)
        ]
        self._modules_hash = super().file_hash(None, ContentFile(repr(modules).encode()))
        yield from super().post_process(paths, **options)

    def file_hash(self, name: str | None, content: "File[Any] | None" = None) -> str | None:
        """The modules share one. A hash for each, in every import, is noise that gzip can't shrink."""
        if name and _is_module(self.clean_name(name)) and self._modules_hash:
            return self._modules_hash
        return super().file_hash(name, content)  # type: ignore[no-any-return]

    def url_converter(
        self, name: str, hashed_files: dict[str, str], template: str | None = None
    ) -> Callable[[re.Match[str]], str]:
        """Puts a sheet of the same folder in the place of its `@import`."""
        if template != _SHEET[1]:
            return super().url_converter(name, hashed_files, template)  # type: ignore[no-any-return]

        def sheet(found: re.Match[str]) -> str:
            return re.sub(_SHEET[0], sheet, self._source(f"{posixpath.dirname(name)}/{found['name']}"))

        return sheet

    def _source(self, name: str) -> str:
        storage, path = self._sources[name]
        with storage.open(path) as file:
            return str(file.read().decode())

    def _save(self, name: str, content: "File[Any]") -> str:
        if name.startswith(("css/", "js/")) and name.endswith((".css", ".js")):
            content.seek(0)
            content = ContentFile(minify(name, content.read().decode()).encode())
        return str(super()._save(name, content))
