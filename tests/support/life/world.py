"""Two clubs, their owner, a few browsers, and a way of sending requests that meets trouble."""

from collections import Counter
from copy import deepcopy
from datetime import timedelta
from random import Random

from django.test import Client
from django.utils import timezone

from tests.support import clubs, homework
from tests.support.faults import Browser, at_query, restart
from tests.support.life.books import Books, Club

BROWSERS = 5
# A guess at the queries of a request that hasn't been seen yet.
_USUAL_QUERIES = 30


class World:
    def __init__(self, seed, owner, time_machine, *, sends_mail):
        self.rng, self.time_machine, self.sends_mail = Random(seed), time_machine, sends_mail
        # Apart, so that a change in the site's queries doesn't change a seed's story.
        self._luck = Random(f"faults {seed}")
        self.books, self.done, self._queries = Books(timezone.localdate()), Counter(), {}
        self.owner = Browser()
        self.owner.force_login(owner.player)
        self.challenge = owner.call("/api/challenges", word="gnome").json()["token"]
        self.pack = homework.make_pack(owner, {"troll": "", "witch": ""})
        self.words = homework.make_pack(owner)
        # Only the class gets pupils.
        self.family, self.school = self.books.clubs = [
            Club(**clubs.found(owner, name), books=self.books) for name in ("The Smiths", "Class 3")
        ]
        for club in self.books.clubs:
            club.homework.append(homework.set_homework(owner, vars(club), self.words).rpartition("/")[2])
        # Who each browser is, and the board that it last had open.
        self.seats, self.tabs = {Browser(): None for _ in range(BROWSERS)}, {}
        # Browsers that tapped a link, never got the answer and were put away, with who their ticket gives.
        self.drawer = {}

    def key(self):
        return f"{self.rng.getrandbits(64):x}"

    def next_day(self):
        self.time_machine.shift(timedelta(days=1))
        self.books.today = timezone.localdate()

    def send(self, what, browser, request, expected=200, *, again=None):
        """The first try may meet a fault at any query, or lose its answer. The second must complete.

        `again` is the status that a second try may have instead, if the first did the work.
        """
        self.time_machine.shift(timedelta(seconds=1))
        trouble, cookies = self._luck.random(), deepcopy(browser.cookies)
        number = int(self._luck.random() * self._queries.get(what, _USUAL_QUERIES)) if trouble < 0.4 else None
        with at_query(number, restart) as fault:
            reply = request()
        self.done[what] += 1
        if fault.reached and reply.status_code != expected:
            assert reply.status_code == 503, (what, number, reply.text)
            self.done["fault"] += 1
            # So that the faults work their way further in.
            self._queries[what] = max(self._queries.get(what, _USUAL_QUERIES), 2 * number)
        else:
            assert reply.status_code == expected, (what, reply.text)
            self._queries[what] = fault.made
            if trouble < 0.8:
                return reply
            browser.cookies = cookies
        reply = request()
        assert reply.status_code in (expected, again), (what, number, reply.text)
        return reply

    def hand_over(self, what, browser, request, person, expected=302):
        """The browser becomes `person`, or nobody. A copy of its old cookies must be nobody."""
        changes, copy = self.seats[browser] is not person, Client()
        copy.cookies = deepcopy(browser.cookies)
        reply = self.send(what, browser, request, expected)
        self.seats[browser] = person
        if changes:
            assert copy.get("/api/me").status_code == 401, what
        return reply

    def end_browsers(self, person, *, but=None):
        for each in (self.seats, self.drawer):
            each.update({one: None for one, who in each.items() if who is person and one is not but})

    def merge(self, guest, into):
        self.done["merge into a pupil" if into.pupil else "merge"] += 1
        shared = {one.puzzle for one in guest.finished} & {one.puzzle for one in into.met}
        self.done["clash"] += bool(shared - {None})
        self.books.merge(guest, into)
        guest.merged_into = into
        self.end_browsers(guest)

    def delete(self, person):
        self.books.delete(person)
        self.end_browsers(person)
