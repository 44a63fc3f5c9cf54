import os
import shutil
import subprocess
import sys

import pytest

from game.languages import DATA, LANGUAGES
from game.words.shipped import DEFINITIONS, LIST_FILES
from tests.support.site import ROOT
from wordbuild.packages import debian_file, npm_file

DEBIAN_PACKAGES = ("scowl", "wordnet-base", "wdutch", "wpolish", "wspanish")


@pytest.mark.drill
@pytest.mark.timeout(900)
def test_the_build_reproduces_the_shipped_files(tmp_path):
    query = ["dpkg-query", "--show", *DEBIAN_PACKAGES]
    if not (shutil.which("npm") and shutil.which(query[0])) or subprocess.run(query).returncode:
        reason = f"Needs npm, and Debian's {', '.join(DEBIAN_PACKAGES)}."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    subprocess.run(["make", "words", f"ARGS=--output {tmp_path}"], cwd=ROOT, check=True)
    shipped = {f"{code}/{name}" for code in LANGUAGES for name in (*LIST_FILES.values(), DEFINITIONS)}
    assert {str(path.relative_to(tmp_path)) for path in tmp_path.glob("*/*")} == shipped
    assert {name for name in shipped if (DATA / name).read_bytes() != (tmp_path / name).read_bytes()} == set()


def test_an_unknown_language_is_named_and_nothing_is_written(tmp_path):
    command = [sys.executable, "-m", "wordbuild", "en", "xx", "--output", tmp_path]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 2
    assert "has no xx/language.toml" in result.stderr
    assert not any(tmp_path.iterdir())


def test_a_missing_npm_package_names_the_command():
    with pytest.raises(FileNotFoundError, match=r"dictionary-xx is missing: run `npm ci"):
        npm_file("dictionary-xx", "index.dic")


def test_a_missing_debian_package_is_named_with_its_version(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"version 1\.0 of Debian's wxx"):
        debian_file("wxx", "1.0", str(tmp_path / "words"))
