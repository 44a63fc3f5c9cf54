"""A language is a folder of data and a recipe: a copy of the project gets those two, and nothing else."""

import shutil
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path

import pytest

from tests.support.site import ROOT, WIZORDLE

NINTH = Path(__file__).with_name("ninth")
PACKAGES = "accounts clubs config core game leaderboard rooms static templates website wordbuild"
OPTIONS = {"language": "xy", "length": 5, "difficulty": "normal"}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    project = tmp_path_factory.mktemp("project")
    for package in PACKAGES.split():
        shutil.copytree(ROOT / package, project / package)
    shutil.copytree(NINTH / "data", project / "game/languages/data/xy")
    shutil.copytree(NINTH / "recipe", project / "wordbuild/recipes/xy")
    subprocess.run([sys.executable, "-m", "wordbuild", "xy"], cwd=project, check=True)
    return project


@pytest.fixture(scope="module")
def xylic_site(project, new_site):
    site = new_site(DJANGO_SETTINGS_MODULE="config.settings")
    site.cwd = project
    with site:
        yield site
    assert "Traceback" not in site.log_path.read_text()


def test_it_is_offered_and_played_alone_daily_and_with_the_helper(xylic_site):
    player = xylic_site.guest()
    assert player.get("/api/languages").json()[-1] == {
        "code": "xy",
        "name": "Ξυλικά",
        "letters": "αβδεικλμνοπρσυξ",
        "keyboard": ["αβδει", "κλμνο", "πρσυξ"],
    }
    assert "Ξυλικά" in player.get("/").text
    today = datetime.now(UTC).date().isoformat()
    for game in (player.post("/api/games", **OPTIONS), player.post("/api/daily", **OPTIONS, date=today)):
        path = f"/api/games/{game.json()['id']}"
        assert player.post(f"{path}/guesses", row=1, word="crane").json()["message"].endswith("in Xylic.")
        assert player.post(f"{path}/guesses", row=1, word="ξξξξξ").json()["code"] == "not_a_word"
        assert player.post(f"{path}/guesses", row=1, word="κλμνο").json()["rows"][0]["marks"] == "01001"
        won = player.post(f"{path}/guesses", row=2, word="ΞΎΛΟΣ").json()
        assert (won["answer"], won["spelling"], won["definition"]) == ("ξυλοσ", "ξύλος", "δένδρο")
        assert "ξύλος" in player.get(f"/review/{won['id']}/").text.lower()
    assert player.get("/api/stats", language="xy").json()["played"] == 2
    advice = player.post("/api/helper", **OPTIONS, rows=[{"word": "κλμνο", "marks": "01001"}]).json()
    assert advice["remaining"] == ["ξυλοσ"]


def test_it_is_raced_against_a_bot(xylic_site):
    host = xylic_site.guest()
    socket = host.room_socket(host.host(**OPTIONS))
    socket.send("add_bot", level="hard")
    socket.until(can_start=True)
    socket.send("start")
    if socket.until(lambda room: room["phase"] != "lobby")["chooser"] == host.id:
        socket.send("guess", row=1, word="αβδει")
    socket.until(phase="playing")
    socket.send("guess", row=2, word="ξύλος")
    assert socket.until(phase="scorecard")["scorecard"]["spelling"] == "ξύλος"


def test_curators_export_it_and_the_terminal_plays_it(xylic_site, project):
    exported = xylic_site.manage("export_words", "--list", "normal", "--language", "xy")
    assert sorted(exported.split()) == ["καλοπσ", "μιλο", "ξυλοσ"]
    command = [*WIZORDLE, "--language", "xy", "--length", "6", "--plain"]
    played = subprocess.run(
        command, cwd=project, env=xylic_site.env, input="καλοψ\n", capture_output=True, text=True
    )
    assert "καλόψ" in played.stdout.lower(), played.stderr
