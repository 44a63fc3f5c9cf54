"""Duels, between the story's other steps. They have chance and books of their own, so they change no seed."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from random import Random

from django.utils import timezone

from game.duels.deadlines import sweep
from game.models import Game, Result
from leaderboard.ratings.models import LoggedBoard
from tests.support.life.books import Person
from tests.support.words import MISSES

_FIVE_MINUTES = timedelta(minutes=5)
# So few that the small dictionary always has a word that a player hasn't met.
_MOST_EACH, _MOST_UNDECIDED = 5, 8


@dataclass(eq=False)
class Go:
    id: str
    person: Person
    word: str
    began: datetime
    guesses: int = 0
    finish: str | None = None
    ended: datetime | None = None

    @property
    def order(self):
        if self.finish == "solved":
            return 0, self.ended - self.began
        return 1 if self.finish == "missed" else 2, timedelta()


class Duelling:
    def __init__(self, world, seed):
        # Each duel is a list: the setter's go, and then the chaser's.
        self.world, self.rng, self.duels = world, Random(f"duels {seed}"), []
        # The clubs' owner, so that a story with one account has a rival.
        self.regular = Person(world.owner.player.pk, "Merlin")

    @property
    def _living(self):
        return [self.regular, *self.world.books.people]

    def step(self):
        self._catch_up()
        seats = [(self.world.owner, self.regular), *self.world.seats.items()]
        accounts = [(browser, one) for browser, one in seats if one and not (one.is_guest or one.suspended)]
        if accounts and self.rng.random() < 0.4:
            browser, person = self.rng.choice(accounts)
            own = [go for duel in self.duels for go in duel if go.person is person]
            if own and (open_go := next((go for go in own if not go.finish), None)):
                self._play(browser, open_go)
            elif len(own) < _MOST_EACH and len(self.duels) - len(self._decided()) < _MOST_UNDECIDED:
                self._seek(browser, person, {go.word for go in own})
        self._catch_up()
        self._audit()

    def _decided(self):
        return [duel for duel in self.duels if len(duel) == 2 and duel[1].finish]

    def _catch_up(self, ahead=timedelta()):
        for go in (go for duel in self.duels for go in duel if not go.finish):
            if timezone.now() + ahead >= go.began + _FIVE_MINUTES:
                go.finish, go.ended = "missed" if go.guesses else "idle", go.began + _FIVE_MINUTES
            elif go.person.suspended or go.person not in self._living:
                go.finish, go.ended = "left", timezone.now()

    def _seek(self, browser, person, met):
        request = browser.api("/api/duels", key=f"{self.rng.getrandbits(64):x}")
        game = self.world.send("duel", browser, request).json()
        self._catch_up()
        go = Go(game["id"], person, Game.objects.get(pk=game["id"]).answer, timezone.now())
        today = [
            {each.person for each in duel}
            for duel in self.duels
            if duel[1:] and duel[1].began.date() == go.began.date()
        ]
        waiting = [
            duel
            for duel in self.duels
            if len(duel) == 1 and duel[0].finish and duel[0].word not in met
            if today.count({person, duel[0].person}) < 3
        ]
        assert bool(game["duel"]["recording"]) == bool(waiting)
        if waiting:
            oldest = min(waiting, key=lambda duel: (duel[0].ended, duel[0].id))
            assert go.word == oldest[0].word
            oldest.append(go)
            self.world.done["chase"] += 1
        else:
            assert go.word not in met | {duel[0].word for duel in self.duels if duel not in self._decided()}
            self.duels.append([go])

    def _play(self, browser, go):
        # Sending takes a second.
        self._catch_up(timedelta(seconds=1))
        if go.finish:
            self.world.time_machine.shift(timedelta(seconds=1))
            return
        [word] = self.rng.choices([go.word, MISSES[5][go.guesses], None], (4, 3, 1))
        if word:
            request = browser.api(f"/api/games/{go.id}/guesses", row=go.guesses + 2, word=word)
            self.world.send("duel solve" if word == go.word else "duel guess", browser, request)
            go.guesses += 1
        else:
            self.world.send("duel leave", browser, browser.api(f"/api/games/{go.id}/leave"))
        finish = "left" if not word else "solved" if word == go.word else go.guesses == 5 and "missed"
        if finish:
            go.finish, go.ended = finish, timezone.now()

    def _audit(self):
        sweep()
        people, decided = self._living, self._decided()
        kept = [duel for duel in self.duels if duel not in decided or any(go.person in people for go in duel)]
        stored = Result.objects.filter(mode="duel").values_list("game_id", "player", "finish")
        assert sorted((str(game), who, finish) for game, who, finish in stored) == sorted(
            (go.id, go.person.id if go.person in people else None, go.finish)
            for duel in kept
            for go in duel
            if go.finish
        )
        ranks = {}
        for round_id, rank in LoggedBoard.objects.order_by("result_id").values_list("round", "rank"):
            ranks.setdefault(str(round_id), []).append(rank)
        assert {key: (one < other, one > other) for key, (one, other) in ranks.items()} == {
            one.id: (one.order < other.order, one.order > other.order) for one, other in decided
        }
