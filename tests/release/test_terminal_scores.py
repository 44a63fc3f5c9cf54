import json
import shutil
import subprocess

import pytest

from tests.release.comparing import differences
from tests.release.recorded import Release
from tests.support.site import WIZORDLE


@pytest.mark.parametrize("commit", ["43a37ed", "ac9c80c"])
def test_the_terminal_keeps_its_scores(commit, tmp_path, monkeypatch):
    release = Release(commit)
    monkeypatch.setenv("WIZORDLE_DATA_DIR", str(tmp_path))
    shutil.copy(release.folder / "terminal-scores.json", tmp_path)
    (tmp_path / "one.txt").write_text("those")
    play = [*WIZORDLE, "--words", tmp_path / "one.txt", "--name", "Newcomer"]
    shown = subprocess.run(play, input=b"those\n", capture_output=True, check=True).stdout.decode()
    assert "Ada" in shown
    kept = [
        win
        for win in json.loads((tmp_path / "terminal-scores.json").read_bytes())
        if win["name"] != "Newcomer"
    ]
    assert list(differences(release.json("terminal-scores.json"), kept)) == []
