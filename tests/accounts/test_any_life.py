"""Guests and accounts play, sign up and in, are suspended and are deleted, in any order, with faults.

The test keeps its own books. After every step the site must agree with them.
"""

from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field
from random import Random

import pytest
from django.utils import timezone

from accounts.models import Player
from accounts.services import suspend_player
from game.models import Game, Result
from tests.support import clubs
from tests.support.boards import answer_of
from tests.support.faults import Browser, at_query, restart
from tests.support.rooms import OPTIONS
from tests.support.words import MISSES

STEPS = 120


@dataclass
class Books:
    id: int
    nickname: str | None = None
    suspended: bool = False
    in_club: bool = False
    # The id of each finished board, and its puzzle if there is only one go at that.
    finished: dict = field(default_factory=dict)


class World:
    def __init__(self, seed, host):
        self.rng, self.done = Random(seed), Counter()
        self.club = clubs.found(host)
        self.challenge = host.call("/api/challenges", word="gnome").json()["token"]
        self.pack = host.call("/api/packs", name="Two", words=[{"word": "troll"}, {"word": "witch"}]).json()[
            "id"
        ]
        self.people, self.seats = [], {Browser(): None for _ in range(3)}

    def send(self, browser, request, expected=200):
        """The first try may meet a fault or lose its answer. The second must complete."""
        trouble, cookies = self.rng.random(), deepcopy(browser.cookies)
        if trouble < 0.5:
            with at_query(int(self.rng.expovariate(1 / (8 if expected == 200 else 40))), restart) as fault:
                reply = request()
            if fault.reached and reply.status_code != expected:
                assert reply.status_code == 503
                self.done["faults"] += 1
                reply = request()
        else:
            reply = request()
            if trouble < 0.7:
                browser.cookies = cookies
                reply = request()
        assert reply.status_code == expected, reply.text
        return reply

    def step(self):
        browser = self.rng.choice(list(self.seats))
        books = self.seats[browser]
        if books is None:
            acts = [self.arrive] * 4 + [self.sign_in]
        elif books.suspended:
            acts = [self.lift]
        else:
            acts = [self.play] * 10 + [self.join_club, self.take_seat] * 2 + [self.suspend, self.delete]
            acts += [self.sign_out] * 3 if books.nickname else [self.sign_up, self.sign_in, self.sign_in] * 2
        act = self.rng.choice(acts)
        act(browser, books)
        self.done[act.__name__] += 1

    def arrive(self, browser, _):
        self.seats[browser] = Books(self.send(browser, browser.api("/api/guest")).json()["id"])
        self.people.append(self.seats[browser])

    def puzzles(self, browser):
        """Requests for the boards at which a player has one go."""
        return [
            *(browser.api("/api/daily", length=length, date=str(timezone.localdate())) for length in (4, 5)),
            browser.api(f"/api/challenges/{self.challenge}/play"),
        ]

    def play(self, browser, books):
        key = str(self.rng.getrandbits(64))
        requests = [
            browser.api("/api/games", length=5, difficulty="normal", key=key),
            *self.puzzles(browser),
            browser.api(f"/api/packs/{self.pack}/play", key=key),
        ]
        given_up = Game.objects.filter(player=books.id).open_solo().exclude(guesses=[]).first()
        game = self.send(browser, self.rng.choice(requests)).json()
        if given_up and game["mode"] == "solo":
            books.finished[str(given_up.pk)] = None
        if self.rng.random() < 0.8:
            self.guess(browser, books, game, wins=self.rng.random() < 0.5)

    def guess(self, browser, books, game, *, wins):
        rows = len(game["rows"])
        if game["status"] == "playing":
            word = answer_of(game) if wins else MISSES[game["length"]][rows]
            guess = browser.api(f"/api/games/{game['id']}/guesses", row=rows + 1, word=word)
            if self.send(browser, guess).json()["status"] != "playing":
                books.finished[game["id"]] = (game["mode"], game["length"]) if game["pauses"] else None

    def join_club(self, browser, books):
        self.send(
            browser, browser.api("/api/clubs/join", invite=self.club["invite"], name=f"Pupil {books.id}")
        )
        books.in_club = True

    def take_seat(self, browser, _):
        self.send(browser, browser.api("/api/rooms", seats=5, key=str(self.rng.getrandbits(64)), **OPTIONS))

    def sign_up(self, browser, books):
        books.nickname = f"Player{books.id}"
        self.send(browser, browser.sign_up(books.nickname), 302)
        # Open boards, which a guest may finish before signing in to this account.
        for request in self.puzzles(browser):
            self.send(browser, request)

    def sign_in(self, browser, guest):
        accounts = [books for books in self.people if books.nickname and not books.suspended]
        if not accounts:
            return
        if guest and self.rng.random() < 0.7:
            game = self.send(browser, self.rng.choice(self.puzzles(browser))).json()
            self.guess(browser, guest, game, wins=True)
        account = self.seats[browser] = self.rng.choice(accounts)
        still_open = Game.objects.filter(player=account.id, status=Game.Status.PLAYING)
        if guest and set(still_open.values_list("mode", "length")) & set(guest.finished.values()):
            self.done["clashes"] += 1
        self.send(browser, browser.sign_in(account.nickname), 302)
        if guest:
            own = set(account.finished.values()) - {None}
            account.finished |= {game: puzzle for game, puzzle in guest.finished.items() if puzzle not in own}
            account.in_club |= guest.in_club
            self.people.remove(guest)
            self.done["merges"] += 1

    def sign_out(self, browser, _):
        self.send(browser, browser.form("/accounts/logout/"), 302)
        self.seats[browser] = None

    def suspend(self, browser, books):
        suspend_player(Player.objects.get(pk=books.id))
        books.suspended = True
        assert browser.call("/api/guest").status_code == 403

    def lift(self, _, books):
        Player.objects.filter(pk=books.id).update(is_active=True)
        books.suspended = False
        if books.nickname:
            self.end_sessions(books)

    def delete(self, browser, books):
        self.send(browser, browser.delete_player(), 302)
        self.people.remove(books)
        self.end_sessions(books)

    def end_sessions(self, books):
        self.seats = {browser: None if each is books else each for browser, each in self.seats.items()}

    def check(self):
        stored = Counter(
            (player, str(game)) for player, game in Result.objects.values_list("player", "game_id")
        )
        assert stored == Counter((books.id, game) for books in self.people for game in books.finished)
        members = Player.objects.filter(memberships__club=self.club["id"]).exclude(username="Merlin")
        assert sorted(members.values_list("pk", flat=True)) == [
            each.id for each in self.people if each.in_club
        ]
        for browser, books in self.seats.items():
            me = browser.get("/api/me").json()
            expected = (books.id, not books.nickname) if books and not books.suspended else (None, None)
            assert (me.get("id"), me.get("guest")) == expected


@pytest.mark.parametrize("seed", range(3))
def test_no_finished_board_is_lost_or_doubled_and_a_retry_completes(seed, transactional_db, words, merlin):
    world = World(seed, merlin)
    for _ in range(STEPS):
        world.step()
        world.check()
    assert all(world.done[each] for each in ("faults", "merges", "clashes", "play", "sign_up")), world.done
