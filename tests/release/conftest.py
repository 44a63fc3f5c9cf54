import subprocess
import sys
import time

import pytest

from tests.release.comparing import differences
from tests.release.recorded import SECRET_KEY
from tests.support.site import ROOT, Site

_DOWN_FOR_SECONDS = 30


class UpgradedSite(Site):
    """Today's site on a release's data. Its clock is set to just after the release was stopped."""

    def __init__(self, release, data_dir, **env):
        self.release, self.facts = release, release.json("facts.json")
        super().__init__(
            data_dir,
            command=(sys.executable, "-m", "tests.release.back_in_time"),
            CLOCK_OFFSET=str(self.facts["stopped_at"] + _DOWN_FOR_SECONDS - time.time()),
            EMAIL_URL="consolemail://",
            **env,
        )

    def __enter__(self):
        (self.data_dir / "secret_key").write_text(SECRET_KEY)
        restore = [sys.executable, "-m", "tests.release.restore", self.release.commit]
        env = self.env | {"DJANGO_SETTINGS_MODULE": "config.settings"}
        subprocess.run(restore, env=env, cwd=ROOT, check=True)
        return super().__enter__()

    def player(self, name):
        """A browser with the cookies that the release gave that player."""
        visitor, stored = self.visitor(), self.facts["people"][name]
        visitor.http.cookies.clear()
        for cookie, value in stored["cookies"].items():
            visitor.http.cookies.set(cookie, value, domain="127.0.0.1")
        visitor.me = {"id": stored["id"]}
        return visitor

    def look_before_playing(self):
        """Keeps what each player first finds, since tests run in any order and some of them play on."""
        players = {name: self.player(name) for name in self.facts["people"]}
        self.sockets, self.first_snapshots = {}, {}
        for line in self.release.lines("snapshots.jsonl"):
            name = line["player"]
            self.sockets[name] = players[name].room_socket(line["room"]["code"])
            self.first_snapshots[name] = self.sockets[name].until()
        self.first_replies = {
            (line["player"], line["path"]): players[line["player"]].get(line["path"])
            for line in self.release.lines("replies.jsonl")
        }

    def changes(self):
        """Where what the players first found differs from what the release last told them."""
        found = []
        for line in self.release.lines("replies.jsonl"):
            reply = self.first_replies[line["player"], line["path"]].raise_for_status()
            found += differences(line["reply"], reply.json(), f"{line['player']} {line['path']} ")
        for line in self.release.lines("snapshots.jsonl"):
            found += differences(line["room"], self.first_snapshots[line["player"]], f"{line['player']} room")
        return found


@pytest.fixture(scope="module", params=["sqlite", pytest.param("postgres", marks=pytest.mark.drill)])
def upgraded(request, tmp_path_factory):
    """On the data of the module's `RELEASE`."""
    env = {}
    if request.param == "postgres":
        env["DATABASE_URL"] = request.getfixturevalue("postgres").new_database()
    with UpgradedSite(request.module.RELEASE, tmp_path_factory.mktemp("upgraded"), **env) as site:
        site.look_before_playing()
        yield site
        assert "Traceback" not in site.log_path.read_text(), site.log_path.read_text()
