"""Static files as they are served: joined, minified, named by their content, and compressed."""

import posixpath
import re
from collections.abc import Callable, Iterator
from typing import Any

import rcssmin  # type: ignore[import-untyped]
from django.core.files.base import ContentFile, File
from django.core.files.storage import Storage
from servestatic.storage import CompressedManifestStaticFilesStorage

from website.scripts import build_scripts

_IMPORT = r'@import "(?P<name>[\w-]+\.css)";'
# Django pairs each pattern with a template for what replaces it. `url_converter` knows ours by this text.
_INLINE = "inline"


class SiteStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    patterns = (("css/*.css", ((_IMPORT, _INLINE),)), *CompressedManifestStaticFilesStorage.patterns)

    def post_process(self, paths: dict[str, tuple[Storage, str]], **options: Any) -> Iterator[Any]:
        if options.get("dry_run"):
            return
        # Windows gives names with backslashes.
        self._sources = {self.clean_name(name): source for name, source in paths.items()}
        # The modules are served only within bundles.
        served = {name: source for name, source in self._sources.items() if not name.startswith("js/")}
        catalogues = [name for name in self._sources if name.startswith("js/locale/")]
        for name, script in build_scripts(catalogues).items():
            self.delete(name)
            served[name] = self, self._save(name, ContentFile(script.code))
        yield from super().post_process(served, **options)

    def url_converter(
        self, name: str, hashed_files: dict[str, str], template: str | None = None
    ) -> Callable[[re.Match[str]], str]:
        """Puts a sheet of the same folder in the place of its `@import`."""
        if template != _INLINE:
            return super().url_converter(name, hashed_files, template)  # type: ignore[no-any-return]

        def sheet(found: re.Match[str]) -> str:
            return re.sub(_IMPORT, sheet, self._source(f"{posixpath.dirname(name)}/{found['name']}"))

        return sheet

    def _source(self, name: str) -> str:
        storage, path = self._sources[name]
        with storage.open(path) as file:
            return str(file.read().decode())

    def _save(self, name: str, content: "File[Any]") -> str:
        # Not by Bun, which rewrites rules for browsers older than ours, and so makes a sheet a tenth heavier.
        if name.startswith("css/") and name.endswith(".css"):
            content.seek(0)
            content = ContentFile(rcssmin.cssmin(content.read().decode()).encode())
        return str(super()._save(name, content))
