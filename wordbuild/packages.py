"""Finds the files of the npm and Debian packages that recipes read. uv.lock pins those from PyPI."""

import json
import subprocess
from pathlib import Path

NODE_MODULES = Path(__file__).parents[1] / "tools" / "node_modules"


def npm_file(package: str, name: str) -> Path:
    """tools/package-lock.json pins the package."""
    path = NODE_MODULES / package / name
    if not path.is_file():
        raise FileNotFoundError(f"npm's {package} is missing: run `npm ci --prefix tools`.")
    return path


def npm_words(package: str) -> list[str]:
    """Of a package that is one list, such as an-array-of-english-words."""
    return list(json.loads(npm_file(package, "index.json").read_text("utf-8")))


def debian_file(package: str, version: str, path: str) -> Path:
    """Another version would bring answers that nobody has read."""
    query = ["dpkg-query", "--show", "--showformat=${Version}", package]
    if (
        not Path(path).exists()
        or subprocess.run(query, capture_output=True, timeout=60).stdout != version.encode()
    ):
        raise FileNotFoundError(f"Install version {version} of Debian's {package} package.")
    return Path(path)
