"""The bot in docs/api.md, as a reader would run it."""

import re
import subprocess
import sys
from contextlib import contextmanager

from game.rules.marks import mark
from tests.support import parties
from tests.support.site import ROOT

[SOURCE] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text("utf-8"), re.DOTALL)


@contextmanager
def running(site, code, token):
    command = [sys.executable, "-c", SOURCE, f"{site.url}/r/{code}/"]
    with subprocess.Popen(
        command, env={"WIZORDLE_TOKEN": token}, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def new_bot(site):
    bot = site.account()
    bot.post("/api/me/bot").raise_for_status()
    return bot


def has_come(room):
    return any(player["bot"] == "account" and player["connected"] for player in room["players"])


def test_it_is_under_60_lines():
    assert len(SOURCE.splitlines()) < 60


def test_it_plays_round_after_round_in_a_custom_room_and_stops_when_removed(site):
    host, bot = site.account(), new_bot(site)
    socket = host.room_socket(code := host.host())
    with running(site, code, bot.new_token()) as process:
        socket.until(has_come)
        socket.send("start")
        socket.send("guess", row=1, word="bikes")
        # It may miss, and then the round waits for the host.
        if socket.until(lambda room: room["players"][1]["status"] in ("solved", "out"))["phase"] == "playing":
            socket.send("guess", row=2, word=site.room_answer(code))
        card = socket.until(phase="scorecard")["scorecard"]
        [rows] = [result["rows"] for result in card["results"] if result["id"] == bot.id]
        assert all(mark(rows[-1]["word"], row["word"]) == row["marks"] for row in rows[:-1])
        assert len(rows) == 6 or rows[-1]["word"] == card["answer"]

        socket.send("again")
        # It is ready again, and chooses the second starter word.
        assert socket.until(lambda room: room["rows"], round=2)["chooser"] == bot.id
        socket.send("kick", player=bot.id)
        assert (process.wait(30), process.stderr.read()) == (0, "")


def test_it_plays_in_a_party_and_stops_when_its_token_is_revoked(site):
    host, bot = site.account(), new_bot(site)
    socket = host.room_socket(code := parties.open_party(host, presenting=True))
    made = bot.post("/api/tokens", name="A test").json()
    with running(site, code, made["token"]) as process:
        socket.until(has_come)
        socket.send("start")
        [result] = socket.until(phase="scorecard")["scorecard"]["results"]
        assert result["finish"] in ("solved", "missed")
        bot.post(f"/api/tokens/{made['id']}/revoke")
        assert (process.wait(30), process.stderr.read()) == (0, "")
