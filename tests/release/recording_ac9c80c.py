"""What is done on `ac9c80c` besides: packs, parties, clubs, challenges, ratings and notices."""

from datetime import timedelta

from tests.release.recording import BIKES, FROGS, LAMPS, OPTIONS, TALES, Recording
from tests.support.parties import play_words
from tests.support.services import wait_for
from tests.support.words import MISSES

RACERS = ("Lancelot", "Galahad", "Tristan", "Isolde")
PUPILS = ("Ann", "Ben", "Cat", "Dan", "Eve")
CLUES = {
    "otter": "It floats on its back",
    "heron": "It stands in rivers",
    "zebra": None,
    "koala": "Café-grey",
}
# Long enough for that week's season to be settled, whatever today is.
EARLIER = timedelta(days=9)


class RecordingWithParties(Recording):
    program, env = "tests.release.back_in_time", {"CLOCK_OFFSET": str(-EARLIER.total_seconds())}

    def __init__(self, site):
        super().__init__(site)
        for name in (*RACERS, "Teacher", "Elaine", "Gareth", "Bedivere", "Dagonet", "Lionel"):
            self.people[name] = site.account(name)
        for name in (*PUPILS, "Scout", "Kit", "Lou", "Max"):
            self.people[name] = site.guest()

    def come_back_today(self):
        self.site.stop()
        self.site.env["CLOCK_OFFSET"] = "0"
        self.site.start()

    def play_everything(self):
        self.play_a_past_season()
        self.come_back_today()
        self.make_friends()
        self.play_alone()
        self.curate()
        self.moderate()
        self.play_rated_rounds()
        self.play_packs()
        self.play_challenges()
        self.finish_a_party()
        self.sign_up_with_mail_on()
        # VS comes last, since its seats are kept for the shortest time.
        return self.leave_parties_open() | self.leave_rooms_open() | self.leave_races_open()

    def wait_for_jobs(self):
        for table in ("leaderboard_recount", "clubs_recount", "leaderboard_replay"):
            wait_for(lambda table=table: not self.site.sql(f"SELECT 1 FROM {table}"), table)

    def seat(self, code, *names):
        sockets = [self.people[name].room_socket(code) for name in names]
        for socket in sockets:
            socket.until()
        return sockets

    def leave(self, code, *names):
        for name in names:
            self.post(name, f"/api/rooms/{code}/leave")

    def order(self, socket, kind, **fields):
        """Returns once the room has changed."""
        socket.send("sync")
        socket.send("ping")
        version = socket.receive("pong")["version"]
        socket.send(kind, **fields)
        socket.until(lambda room: room["version"] > version)

    def begin_party_round(self, code, host, *sockets):
        """Returns the answer."""
        number = host.room["round"] + 1
        host.send("start")
        for socket in (host, *sockets):
            socket.until(phase="playing", round=number)
        return self.site.room_answer(code)

    def play_together(self):
        """One round of the club's party, which Elaine wins."""
        [code] = {self.post(name, f"/api/clubs/{self.club}/party")["code"] for name in ("Elaine", "Gareth")}
        elaine, gareth = self.seat(code, "Elaine", "Gareth")
        answer = self.begin_party_round(code, elaine, gareth)
        play_words(elaine, BIKES, answer)
        play_words(gareth, BIKES, TALES, answer)
        elaine.until(phase="scorecard")
        return code, {"Elaine": elaine, "Gareth": gareth}

    def play_a_past_season(self):
        club = self.post("Merlin", "/api/clubs", name="The Round Table", tz="UTC", key="kept-club")
        self.club = club["id"]
        for name, known_as in (("Morgana", "Fay"), ("guest", "Gran"), ("Elaine", None), ("Gareth", None)):
            self.post(name, "/api/clubs/join", invite=club["invite"], name=known_as)
        meeting = {"meeting_day": 4, "meeting_time": "18:30"}
        self.submit("Merlin", f"/clubs/{self.club}/settings/", name="The Round Table", tz="UTC", **meeting)
        self.today -= EARLIER
        self.daily("Morgana", BIKES, win=True)
        self.daily("Merlin", BIKES, TALES, win=True)
        self.daily("guest", *MISSES[5])
        self.facts |= {"club": club, "past_date": str(self.today)}
        self.today += EARLIER
        self.leave(self.play_together()[0], "Gareth", "Elaine")

        handed = self.post("Percival", "/api/clubs", name="Zoë's Office", season="month", length=6)
        self.post("Gawain", "/api/clubs/join", invite=handed["invite"])
        self.post("Percival", f"/api/clubs/{handed['id']}/members/{self.people['Gawain'].id}/hand-over")
        self.facts["handed_club"] = handed

    def begin_race(self, *names, **options):
        [code] = {self.post(name, "/api/match", **OPTIONS | options)["code"] for name in names}
        return code, self.begin_round(code, *names)

    def play_rated_rounds(self):
        """Isolde never guesses. Tristan leaves after a guess, and later Galahad after six."""
        rounds = self.facts["rated_rounds"] = []

        def win(code, socket, *still_seated):
            play_words(socket, self.site.room_answer(code))
            rounds.append(socket.until(phase="scorecard")["scorecard"]["id"])
            self.leave(code, *still_seated)

        code, (lancelot, galahad, tristan, _) = self.begin_race(*RACERS)
        play_words(galahad, *MISSES[5][1:])
        play_words(tristan, TALES)
        self.leave(code, "Tristan")
        win(code, lancelot, "Lancelot", "Galahad", "Isolde")

        code, (_, galahad, tristan, _) = self.begin_race(*RACERS)
        play_words(galahad, *MISSES[5][1:])
        self.leave(code, "Galahad", "Lancelot")
        win(code, tristan, "Tristan", "Isolde")

        code, (lancelot, galahad, scout) = self.begin_race("Lancelot", "Galahad", "Scout")
        play_words(lancelot, TALES)
        play_words(scout, self.site.room_answer(code))
        win(code, galahad, "Lancelot", "Galahad", "Scout")

    def play_packs(self):
        words = [{"word": word, "clue": clue} if clue else {"word": word} for word, clue in CLUES.items()]
        pack = self.facts["pack"] = self.post("Teacher", "/api/packs", name="Animals, week 3", words=words)[
            "id"
        ]
        own = {"name": "Gran's", "words": [{"word": "owl"}, {"word": "marmalade"}], "any_letters": True}
        self.facts["guests_pack"] = self.post("guest", "/api/packs", **own)["id"]
        games = self.facts["games"]
        for state, win in (("won", True), ("open", False)):
            game = self.post("Morgana", f"/api/packs/{pack}/play")
            games[f"pack {state}"] = ("Morgana", self.play("Morgana", game, BIKES, win=win))
        retry = self.post("Merlin", f"/api/games/{games['lost'][1]}/retry", row=2)
        games["retry open"] = ("Merlin", retry["id"])

    def play_challenges(self):
        """Between them they leave a notice in each wording."""
        games, made = self.facts["games"], self.facts.setdefault("challenges", {})

        def make(title, sender, **body):
            made[title] = (sender, self.post(sender, "/api/challenges", **body)["token"])

        def attempt(title, name, *words, win=False):
            game = self.post(name, f"/api/challenges/{made[title][1]}/play")
            rows = len(game["rows"])
            for row, word in enumerate([*words, *[self.site.game_answer(game["id"])] * win], rows + 1):
                self.post(name, f"/api/games/{game['id']}/guesses", row=row, word=word)
            games[f"{title} by {name}"] = (name, game["id"])

        make("word", "Merlin", word="wands", clue="Sticks that spell", to=self.people["Gawain"].id)
        attempt("word", "Morgana", BIKES, win=True)
        attempt("word", "Percival", FROGS)
        attempt("word", "guest", *MISSES[5])
        make("long word", "Morgana", word="cauldron")
        attempt("long word", "Merlin", win=True)
        make("game", "Merlin", game=games["won"][1])
        attempt("game", "Morgana", win=True)
        make("guest's game", "guest", game=games["guest's won"][1])
        attempt("guest's game", "Morgana", TALES, LAMPS, win=True)
        make("round", "Lancelot", game=self.facts["rated_rounds"][0])
        attempt("round", "Galahad", win=True)

    def begin_lesson(self, rounds):
        """A party of two teams, in round 2. Ben has a helping hand; Dan won round 1 and was then removed."""
        options = {"format": "teams", "teams": 2, "rounds": rounds, "minutes": None, "presenting": True}
        code = self.post("Teacher", "/api/parties", pack=self.facts["pack"], **options)["code"]
        for name in PUPILS:
            self.post(name, f"/api/rooms/{code}/join", name=name)
        teacher, ann, ben, cat, dan, eve = sockets = self.seat(code, "Teacher", *PUPILS)
        self.order(teacher, "help", player=self.people["Ben"].id, helped=True)
        answer = self.begin_party_round(code, *sockets)
        play_words(dan, answer)
        play_words(ann, BIKES, answer)
        play_words(ben, BIKES, TALES, answer)
        play_words(cat, *MISSES[5])
        play_words(eve, BIKES, TALES, FROGS, answer)
        teacher.until(phase="scorecard")
        self.order(teacher, "kick", player=self.people["Dan"].id)
        answer = self.begin_party_round(code, teacher, ann, ben, cat, eve)
        play_words(ann, answer)
        play_words(ben, BIKES)
        return code, answer, {"Teacher": teacher, "Ann": ann, "Ben": ben, "Cat": cat, "Eve": eve}

    def finish_a_party(self):
        code, answer, sockets = self.begin_lesson(rounds=2)
        play_words(sockets["Ben"], answer)
        play_words(sockets["Cat"], BIKES)
        sockets["Teacher"].send("end_round")
        sockets["Teacher"].until(lambda room: room["match"]["over"])
        self.leave(code, "Teacher")
        self.facts["finished_party"] = code

    def leave_parties_open(self):
        code, answer, sockets = self.begin_lesson(rounds=3)
        self.facts |= {"party": code, "party_answer": answer}
        self.facts["club_party"], members = self.play_together()

        options = {"format": "knockout", "minutes": None, "length": 5, "difficulty": "normal"}
        code = self.facts["knockout"] = self.post("Kit", "/api/parties", name="Kit", **options)["code"]
        for name in ("Lou", "Max"):
            self.post(name, f"/api/rooms/{code}/join", name=name)
        players = self.seat(code, "Kit", "Lou", "Max")
        answer = self.begin_party_round(code, *players)
        for socket in players:
            play_words(socket, BIKES, answer)
        players[0].until(phase="scorecard")
        return sockets | members | dict(zip(("Kit", "Lou", "Max"), players, strict=True))

    def leave_races_open(self):
        code = self.facts["removal_room"] = self.people["Bedivere"].host(**OPTIONS)
        bedivere, dagonet, lionel = self.begin_round(code, "Bedivere", "Dagonet", "Lionel")
        play_words(dagonet, self.site.room_answer(code))
        self.order(bedivere, "kick", player=self.people["Dagonet"].id)
        play_words(bedivere, TALES, self.site.room_answer(code))
        bedivere.until(phase="scorecard")

        code, (lancelot, galahad) = self.begin_race("Lancelot", "Galahad")
        play_words(galahad, TALES)
        self.facts |= {"vs_room": code, "vs_answer": self.site.room_answer(code)}

        code, (tristan, isolde) = self.begin_race("Tristan", "Isolde", minutes=30)
        play_words(isolde, TALES)
        play_words(tristan, self.site.room_answer(code))
        self.facts["rated_rounds"].append(tristan.until(phase="scorecard")["scorecard"]["id"])
        self.order(tristan, "again")
        self.facts["vs_scorecard_room"] = code
        racers = dict(zip(RACERS, (lancelot, galahad, tristan, isolde), strict=True))
        return {"Bedivere": bedivere, "Lionel": lionel} | racers

    def questions(self):
        asked, facts = super().questions(), self.facts
        for name in ("Merlin", "Morgana", "Gawain", "guest", "Lancelot", "Elaine"):
            asked[name] += ["/api/notices", "/api/clubs"]
        for name in ("Merlin", "guest"):
            asked[name] += [f"/api/clubs/{self.club}", f"/api/clubs/{self.club}?date={facts['past_date']}"]
        asked["Gawain"] += [f"/api/clubs/{facts['handed_club']['id']}"]
        for sender, token in facts["challenges"].values():
            asked[sender] += [f"/api/challenges/{token}"]
        asked["Morgana"] += [f"/api/stats?mode={mode}" for mode in ("pack", "challenge")]
        asked["guest"] += [f"/api/packs/{facts['guests_pack']}"]
        asked["Teacher"] += [
            f"/api/packs/{facts['pack']}",
            "/api/rooms/current",
            *(f"/api/rooms/{facts[party]}/results" for party in ("finished_party", "party")),
        ]
        for name in ("Ann", "Ben", "Dan"):
            asked[name] += ["/api/stats?mode=party"]
        for name in RACERS:
            asked[name] += [f"/api/players/{self.people[name].id}", "/api/stats?mode=vs"]
        asked["Galahad"] += [f"/api/games/{each}/ratings" for each in facts["rated_rounds"][:3]]
        for name in ("Teacher", "Ann", "Galahad", "Morgana"):
            asked[name] += ["/profile/data/"]
        return asked
