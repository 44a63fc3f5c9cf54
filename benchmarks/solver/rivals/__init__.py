"""Other solvers, each run in a throw-away environment and asked for one thing at a time over a pipe.

A rival's script first prints its lists as JSON. To a word it replies with the timing of that game, and to
`quality` with its results over all answers.
"""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any

PYTHON_WORDLE = ("python-wordle==0.1.4",)
DODDLE = ("doddle==1.6.0", "numpy<2")


class Rival:
    def __init__(self, name: str, requests: IO[str], replies: IO[str]) -> None:
        self.name = name
        self._requests, self._replies = requests, replies
        lists = self._reply()
        self.answers: tuple[str, ...] = tuple(lists["answers"])
        self.guesses: tuple[str, ...] = tuple(lists["guesses"])

    def ask(self, request: str) -> dict[str, Any]:
        print(request, file=self._requests, flush=True)
        return self._reply()

    def _reply(self) -> dict[str, Any]:
        if not (line := self._replies.readline()):
            raise SystemExit(f"{self.name} stopped without replying; its error is above.")
        return dict(json.loads(line))


@contextmanager
def installed(requirements: tuple[str, ...]) -> Iterator[Path]:
    """The interpreter of a new environment that holds `requirements`."""
    uv = os.environ.get("UV", "uv")
    with TemporaryDirectory(prefix="wizordle-rival-") as folder:
        python = Path(folder, "Scripts" if os.name == "nt" else "bin", "python")
        subprocess.run([uv, "venv", "--quiet", "--python", sys.executable, folder], check=True)
        subprocess.run([uv, "pip", "install", "--quiet", "--python", python, *requirements], check=True)
        yield python


@contextmanager
def running(name: str, python: Path, script: str, *arguments: str) -> Iterator[Rival]:
    command = [str(python), "-I", str(Path(__file__).with_name(script)), *arguments]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdin
        assert process.stdout
        yield Rival(name, process.stdin, process.stdout)
