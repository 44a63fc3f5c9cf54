"""Static files as they are served: minified, named by their content, and compressed."""

import re
from typing import Any

import rcssmin  # type: ignore[import-untyped]
import rjsmin  # type: ignore[import-untyped]
from django.core.files.base import ContentFile, File
from servestatic.storage import CompressedManifestStaticFilesStorage

_LINE_WITH_NESTED_TEMPLATES = re.compile(r"^.*\$\{[^}\n]*`.*$", re.MULTILINE)
_STAND_IN = "__kept_line__"
_IMPORT = r'(?P<matched>(?P<lead>\bfrom\s*|\bimport\s*\(?)"(?P<url>\.[^"\n]+)")', '%(lead)s"%(url)s"'


def minify(name: str, source: str) -> str:
    if name.endswith(".css"):
        return str(rcssmin.cssmin(source))
    # rjsmin would strip the spaces from the text of a nested template literal, so it never sees those lines.
    kept = iter(_LINE_WITH_NESTED_TEMPLATES.findall(source))
    small = rjsmin.jsmin(_LINE_WITH_NESTED_TEMPLATES.sub(_STAND_IN, source))
    return re.sub(f"\n?{_STAND_IN}\n?", lambda _: f"\n{next(kept).strip()}\n", small)


class SiteStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    # Django's own patterns for modules would spend seconds on the admin's libraries, which have no imports.
    patterns = (*CompressedManifestStaticFilesStorage.patterns, ("js/*.js", (_IMPORT,)))
    # A pass settles one level of imports, and passes stop once nothing changes.
    max_post_process_passes = 12

    def _save(self, name: str, content: "File[Any]") -> str:
        if name.startswith(("css/", "js/")) and name.endswith((".css", ".js")):
            content.seek(0)
            content = ContentFile(minify(name, content.read().decode()).encode())
        return str(super()._save(name, content))
