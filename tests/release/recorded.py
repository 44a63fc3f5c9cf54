"""Reads what record.py kept of the releases."""

import json
import os
import subprocess
from pathlib import Path

HERE = Path(__file__).parent
INTERFACES = HERE / "data/interfaces.json"
SECRET_KEY = "signs-the-sessions-of-the-test-data-and-nothing-else"


class Release:
    def __init__(self, commit):
        self.commit, self.folder = commit, HERE / "data" / commit

    def json(self, name):
        return json.loads((self.folder / name).read_text())

    def lines(self, name):
        return [json.loads(line) for line in (self.folder / name).read_text().splitlines()]

    def rows(self, table):
        """A table's rows as the release stored them in SQLite."""
        return [line["row"] for line in self.lines("rows.jsonl") if line["table"] == table]


def read_names(python, checkout, data_dir):
    """What names.py finds in a checkout."""
    env = os.environ | {"WIZORDLE_DATA_DIR": str(data_dir), "DJANGO_SETTINGS_MODULE": "config.settings"}
    script = (HERE / "names.py").read_text()
    done = subprocess.run([python, "-c", script], cwd=checkout, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
