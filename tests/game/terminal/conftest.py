import os
import signal
import subprocess
import sys

import pexpect
import pytest

COMMAND = [sys.executable, "-m", "config.cli"]


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    """An empty data folder, and none of the settings that change how a terminal is drawn."""
    for name in ("NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE", "COLORTERM", "COLUMNS", "LINES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    monkeypatch.setenv("WIZORDLE_DATA_DIR", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture
def word_file(tmp_path):
    def write(*words):
        path = tmp_path / f"{words[0]}.txt"
        path.write_text("\n".join(words))
        return str(path)

    return write


@pytest.fixture
def wizordle():
    """Runs the command in this process, with lines piped in."""
    from typer.testing import CliRunner

    from game.terminal.cli import app

    def run(*arguments, lines=()):
        piped = "".join(f"{line}\n" for line in lines)
        return CliRunner().invoke(app, arguments, input=piped, catch_exceptions=False)

    return run


@pytest.fixture
def process():
    """Runs the command as a process of its own, on real pipes."""

    def run(*arguments, piped=b"", **environment):
        return subprocess.run(
            [*COMMAND, *arguments],
            input=piped,
            capture_output=True,
            env=os.environ | environment,
            timeout=120,
        )

    return run


@pytest.fixture
def terminal():
    """Starts the command on a pseudo-terminal."""
    children = []

    def start(*arguments, size=(24, 80), **environment):
        program, *rest = [*COMMAND, *arguments]
        child = pexpect.spawn(
            program,
            rest,
            env=os.environ | environment,
            dimensions=size,
            encoding="utf-8",
            timeout=60,
            # A suite that a script runs in the background ignores Ctrl-C, and its children would too.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        children.append(child)
        return child

    yield start
    for child in children:
        child.close(force=True)
