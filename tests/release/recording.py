"""What is done on a release to make its data. `Recording` uses only what every release has."""

import re
import time
from datetime import UTC, datetime, timedelta

from tests.support.services import wait_for
from tests.support.site import PASSWORD
from tests.support.words import MISSES

BIKES, TALES, FROGS, LAMPS = "bikes", "tales", "frogs", "lamps"
OPTIONS = {"length": 5, "difficulty": "normal", "minutes": 60}
ACCOUNTS = ("Merlin", "Morgana", "Gawain", "Percival", "Mordred", "Cheater", "Banished")
STAFF = {"Archivist": "Curators", "Warden": "Moderators"}


class Recording:
    program, env = "config.cli", {}

    def __init__(self, site):
        self.site = site
        self.today = datetime.now(UTC).date()
        self.people = {name: site.account(name) for name in (*ACCOUNTS, *STAFF)}
        self.people |= {"Owner": site.account("Owner"), "guest": site.guest(), "Waiting": site.guest()}
        self.facts = {}

    def play_everything(self):
        """Returns a socket for each seat that is left taken."""
        self.make_friends()
        self.play_alone()
        self.play_rounds()
        self.curate()
        self.moderate()
        self.sign_up_with_mail_on()
        return self.leave_rooms_open()

    def wait_for_jobs(self):
        wait_for(lambda: not self.site.sql("SELECT 1 FROM leaderboard_recount"), "the roll-up")

    def post(self, name, path, /, **body):
        return self.people[name].post(path, **body).raise_for_status().json()

    def submit(self, name, path, /, **fields):
        reply = self.people[name].submit(path, **fields)
        assert reply.status_code == 302, (path, re.findall("errorlist.*", reply.text))
        return reply.headers["Location"]

    def play(self, name, game, *words, win=False):
        for row, word in enumerate([*words, *[self.site.game_answer(game["id"])] * win], 1):
            time.sleep(1.1 * win)  # A quicker win would be left off the boards.
            self.post(name, f"/api/games/{game['id']}/guesses", row=row, word=word)
        return game["id"]

    def solo(self, name, *words, win=False, **options):
        game = self.post(name, "/api/games", **{"length": 5, "difficulty": "normal"} | options)
        return self.play(name, game, *words, win=win)

    def daily(self, name, *words, win=False):
        game = self.post(name, "/api/daily", length=5, date=str(self.today), tz="UTC")
        return self.play(name, game, *words, win=win)

    def begin_round(self, code, *names, bot=None):
        for name in names[1:]:
            self.people[name].join(code)
        sockets = [self.people[name].room_socket(code) for name in names]
        sockets[0].until(lambda room: sum(each["connected"] for each in room["players"]) == len(names))
        if bot:
            sockets[0].send("add_bot", level=bot)
        sockets[0].send("start")
        sockets[0].send("guess", row=1, word=BIKES)
        for socket in sockets:
            socket.until(phase="playing")
        time.sleep(2.2)
        return sockets

    def make_friends(self):
        for name, act, other in (
            ("Merlin", "request", "Morgana"),
            ("Morgana", "accept", "Merlin"),
            ("Gawain", "request", "Merlin"),
            ("Merlin", "accept", "Gawain"),
            ("Percival", "request", "Merlin"),
            ("Merlin", "block", "Mordred"),
        ):
            self.post(name, f"/api/friends/{self.people[other].id}/{act}")
        self.facts["friend_link"] = re.search(r"/f/[\w-]+/", self.people["Morgana"].get("/friends/").text)[0]
        self.post("Merlin", "/api/settings", music=True, theme="dark", contrast=True, keyboard="azerty")
        self.post("guest", "/api/settings", sound=False)

    def play_alone(self):
        games = self.facts["games"] = {}
        games["won"] = ("Merlin", self.solo("Merlin", BIKES, win=True))
        games["lost"] = ("Merlin", self.solo("Merlin", *MISSES[6][:6], length=6, difficulty="advanced"))
        games["void"] = ("Merlin", self.solo("Merlin", length=4))
        games["open"] = ("Merlin", self.solo("Merlin", TALES, hard=True, key="kept-key"))
        games["daily won"] = ("Merlin", self.daily("Merlin", BIKES, TALES, win=True))
        games["friend's daily"] = ("Morgana", self.daily("Morgana", FROGS, win=True))
        games["daily open"] = ("Gawain", self.daily("Gawain", LAMPS))
        games["guest's won"] = ("guest", self.solo("guest", BIKES, win=True))
        games["guest's open"] = ("guest", self.solo("guest", FROGS))
        for name in ("Morgana", "Cheater", "Banished", "Waiting", "Mordred"):
            self.solo(name, win=True)

    def play_rounds(self):
        code = self.post("Merlin", "/api/match", **OPTIONS)["code"]
        assert self.post("Morgana", "/api/match", **OPTIONS)["code"] == code
        winner, _ = self.begin_round(code, "Merlin", "Morgana")
        winner.send("guess", row=2, word=self.site.room_answer(code))
        self.facts["vs_round"] = winner.until(phase="scorecard")["scorecard"]["id"]
        for name in ("Merlin", "Morgana"):
            self.post(name, f"/api/rooms/{code}/leave")

    def curate(self):
        self.site.sql("UPDATE accounts_player SET is_staff = 1, is_superuser = 1 WHERE username = 'Owner'")
        groups = dict(self.site.sql("SELECT name, id FROM auth_group"))
        for name, group in STAFF.items():
            page = f"/admin/accounts/player/{self.people[name].id}/change/"
            self.submit("Owner", page, username=name, is_active="on", groups=groups[group])
        permissions = dict(self.site.sql("SELECT codename, id FROM auth_permission"))
        self.submit(
            "Owner",
            f"/admin/auth/group/{groups['Curators']}/change/",
            name="Curators",
            permissions=[
                permissions["view_player"],
                *(
                    granted
                    for (granted,) in self.site.sql(
                        "SELECT permission_id FROM auth_group_permissions WHERE group_id = %s",
                        groups["Curators"],
                    )
                ),
            ],
        )

        for name, word, kind in (
            ("Merlin", "florb", "missing"),
            ("guest", "florb", "missing"),
            ("Merlin", "zzzzz", "missing"),
            ("Morgana", "ghost", "bad_answer"),
        ):
            self.post(name, "/api/reports", word=word, kind=kind)
        reported = dict(self.site.sql("SELECT word, id FROM game_reportedword"))
        for word, verdict in (("zzzzz", "dismiss"), ("ghost", "accept")):
            self.submit("Archivist", f"/admin/game/reportedword/{reported[word]}/decide/", verdict=verdict)

        words = "/admin/game/word/"
        self.submit("Archivist", f"{words}crane/change/", target="advanced", curated_definition="a café bird")
        self.submit("Archivist", words, action="move_to_removed", _selected_action="tacos")
        preview = self.submit("Archivist", f"{words}add/", typed="zorbo blorp", target="guess")
        plan = re.search(r'name="plan" value="(\w+)"', self.people["Archivist"].get(preview).text)[1]
        self.submit("Archivist", preview, plan=plan)
        self.facts["import_preview"] = self.submit("Archivist", f"{words}add/", typed="snarf", target="guess")
        self.submit("Archivist", "/admin/game/dailyword/add/", date=self.today + timedelta(30), word="apple")

    def moderate(self):
        wins = dict(self.site.sql("SELECT player_id, id FROM game_result"))
        for action, name in (("strike", "Mordred"), ("strike_players", "Cheater")):
            chosen = wins[self.people[name].id]
            self.submit("Warden", "/admin/leaderboard/rankedwin/", action=action, _selected_action=chosen)
        banished = self.people["Banished"].id
        self.submit("Warden", "/admin/accounts/player/", action="suspend", _selected_action=banished)

    def sign_up_with_mail_on(self):
        self.site.stop()
        self.site.env["EMAIL_URL"] = "consolemail://"
        self.site.start()
        passwords = {"password1": PASSWORD, "password2": PASSWORD}
        self.submit("Waiting", "/accounts/signup/", username="Waiting", email="w@example.org", **passwords)
        link = wait_for(lambda: re.search(r"/accounts/confirm-email/\S+/", self.site.log_path.read_text()))
        self.facts["confirmation_link"] = link[0]

    def leave_rooms_open(self):
        """Returns a socket for each seat."""
        finished = self.people["Mordred"].host(**OPTIONS, seats=2, relaxed=True)
        (against_bot,) = self.begin_round(finished, "Mordred", bot="easy")
        against_bot.send("guess", row=2, word=self.site.room_answer(finished))
        against_bot.until(lambda room: room["players"][0]["status"] == "solved")
        wait_for(lambda: self.site.room_state(finished)["round"]["phase"] == "scorecard")

        code = self.people["Merlin"].host(**OPTIONS)
        names = ("Merlin", "Morgana", "guest", "Percival")
        sockets = merlin, morgana, guest, percival = self.begin_round(code, *names)
        for socket in (merlin, morgana, guest):
            socket.send("guess", row=2, word=self.site.room_answer(code))
            socket.until(lambda room: len(room["rows"]) == 2)
        for socket in sockets:
            socket.until(phase="scorecard")
            socket.send("again")
        morgana.until(phase="starter", round=2)
        morgana.send("guess", row=1, word=TALES)
        for socket, word in ((merlin, FROGS), (percival, LAMPS)):
            socket.until(phase="playing", round=2)
            socket.send("guess", row=2, word=word)
            socket.until(lambda room: len(room["rows"]) == 2)
        self.post("Percival", f"/api/rooms/{code}/leave")
        self.post("Merlin", f"/api/rooms/{code}/invitations", player=self.people["Gawain"].id)
        self.facts |= {"room": code, "answer": self.site.room_answer(code), "bot_room": finished}
        return {"Merlin": merlin, "Morgana": morgana, "guest": guest, "Mordred": against_bot}

    def questions(self):
        """The paths whose replies are kept, for each player."""
        asked = {name: ["/api/me"] for name in self.people if name != "Banished"}
        for name in ("Merlin", "Morgana", "Gawain", "Percival", "Mordred"):
            asked[name] += ["/api/friends", "/api/stats", "/api/daily?tz=UTC"]
        for name in ("Merlin", "guest"):
            asked[name] += ["/api/settings", "/api/games/current", "/api/rooms/current"]
        for name in ("Merlin", "guest", "Percival", "Waiting"):
            asked[name] += ["/profile/data/"]
        for name, game in self.facts["games"].values():
            asked[name] += [f"/api/games/{game}"]
        asked["Merlin"] += [
            f"/api/games/{self.facts['games']['daily won'][1]}/friends",
            *(f"/api/stats?mode={mode}" for mode in ("solo", "daily", "vs", "custom")),
            *(f"/api/leaderboard?period={period}&length=5" for period in ("day", "week", "month")),
            "/api/leaderboard?period=week&length=5&friends=true",
        ]
        return asked

    def read_replies(self):
        return [
            {"player": name, "path": path, "reply": self.people[name].get(path).raise_for_status().json()}
            for name, paths in self.questions().items()
            for path in paths
        ]
