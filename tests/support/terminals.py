"""`wizordle join` in a process of its own, on pipes."""

import os

import pexpect
from pexpect.popen_spawn import PopenSpawn

from tests.support.site import ROOT, WIZORDLE


class Joined(PopenSpawn):
    """Standard error is read along with its output."""

    def __init__(self, data_dir, *arguments, **environment):
        own = {"WIZORDLE_DATA_DIR": str(data_dir), "PYTHONIOENCODING": "utf-8", "WIZORDLE_TOKEN": ""}
        env = os.environ | own | environment
        super().__init__([*WIZORDLE, "join", *arguments], cwd=ROOT, env=env, encoding="utf-8", timeout=60)

    def __exit__(self, *_):
        self.proc.kill()
        self.proc.wait()

    def finish(self, status=0):
        """What it prints from here on."""
        self.expect(pexpect.EOF)
        assert "Traceback" not in self.before
        assert self.proc.wait() == status, self.before
        return self.before


def link_to(site, code):
    return f"{site.url}/r/{code}/"
