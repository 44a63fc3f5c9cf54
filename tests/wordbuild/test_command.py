import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import wordbuild
from game.words.shipped import DEFINITIONS, LIST_FILES
from wordbuild import scowl, word_array, wordnet

ROOT = Path(wordbuild.__file__).parents[1]


def run(*arguments):
    command = [sys.executable, "-m", "wordbuild", *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


def word_array_in(folder):
    """The pinned npm package's list: the one that `npm ci` installed, or else a copy in `folder`."""
    if word_array.FILE.exists():
        return word_array.FILE
    for name in ("package.json", "package-lock.json"):
        shutil.copy(ROOT / "tools" / name, folder)
    subprocess.run(["npm", "ci", "--ignore-scripts"], cwd=folder, check=True, timeout=300)
    return folder / word_array.FILE.relative_to(ROOT / "tools")


@pytest.mark.drill
def test_the_build_reproduces_the_shipped_files(tmp_path, tmp_path_factory):
    if not (scowl.DIRECTORY.exists() and wordnet.DIRECTORY.exists() and shutil.which("npm")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Needs Debian's scowl, wordnet-base and npm.")
    result = run("--output", tmp_path, "--word-array", word_array_in(tmp_path_factory.mktemp("npm")))
    assert result.returncode == 0, result.stderr
    shipped = [*LIST_FILES.values(), DEFINITIONS]
    assert {path.name for path in tmp_path.iterdir()} == {path.name for path in shipped}
    assert [path.name for path in shipped if path.read_bytes() != (tmp_path / path.name).read_bytes()] == []


def test_missing_scowl_names_the_package_and_writes_nothing(tmp_path):
    result = run("--scowl", tmp_path, "--output", tmp_path / "out")
    assert result.returncode == 1
    assert result.stderr == f"No word lists in {tmp_path}: install Debian's scowl package.\n"
    assert not (tmp_path / "out").exists()


def test_a_missing_word_array_names_the_command(tmp_path):
    with pytest.raises(FileNotFoundError, match="npm ci"):
        word_array.read_word_array(tmp_path / "index.json")


def test_missing_wordnet_names_the_package(tmp_path):
    (tmp_path / "english-words.10").write_text("apple\n")
    result = run("--scowl", tmp_path, "--wordnet", tmp_path, "--output", tmp_path / "out")
    assert result.returncode == 1
    assert result.stderr == f"No WordNet in {tmp_path}: install Debian's wordnet-base package.\n"
