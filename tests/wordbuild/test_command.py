import os
import subprocess
import sys
from pathlib import Path

import pytest

import wordbuild
from game.words.shipped import DEFINITIONS, LIST_FILES
from wordbuild import scowl, wordnet


def run(*arguments):
    command = [sys.executable, "-m", "wordbuild", *arguments]
    return subprocess.run(command, cwd=Path(wordbuild.__file__).parents[1], capture_output=True, text=True)


def test_the_build_reproduces_the_shipped_files(tmp_path):
    if not (scowl.DIRECTORY.exists() and wordnet.DIRECTORY.exists()):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Needs Debian's scowl and wordnet-base.")
    result = run("--output", tmp_path)
    assert result.returncode == 0, result.stderr
    shipped = [*LIST_FILES.values(), DEFINITIONS]
    assert {path.name for path in tmp_path.iterdir()} == {path.name for path in shipped}
    assert [path.name for path in shipped if path.read_bytes() != (tmp_path / path.name).read_bytes()] == []


def test_missing_scowl_names_the_package_and_writes_nothing(tmp_path):
    result = run("--scowl", tmp_path, "--output", tmp_path / "out")
    assert result.returncode == 1
    assert result.stderr == f"No word lists in {tmp_path}: install Debian's scowl package.\n"
    assert not (tmp_path / "out").exists()


def test_missing_wordnet_names_the_package(tmp_path):
    (tmp_path / "english-words.10").write_text("apple\n")
    result = run("--scowl", tmp_path, "--wordnet", tmp_path, "--output", tmp_path / "out")
    assert result.returncode == 1
    assert result.stderr == f"No WordNet in {tmp_path}: install Debian's wordnet-base package.\n"
