"""The release's code, as the baseline. It runs on today's installed libraries."""

import subprocess
from pathlib import Path

from tests.support.site import ROOT


def unpack_release(folder: Path, commit: str) -> Path:
    folder.mkdir()
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, stdout=subprocess.PIPE, check=True)
    subprocess.run(["tar", "-x"], cwd=folder, input=archive.stdout, check=True)
    return folder
