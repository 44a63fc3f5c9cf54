"""Holds the site to the books."""

from collections import Counter

from django.db.models import F

from accounts.models import PersonalLink
from clubs.homework.attempts import open_boards
from clubs.models import Holder
from game.models import Result
from tests.support import clubs, homework


class Audit:
    """It reads rows each time, and makes a call if its answer should have changed, or with `all_calls`."""

    def __init__(self, world):
        self.world, self._last = world, {}

    def __call__(self, *, all_calls=False):
        if all_calls:
            self._last.clear()
        self._rows(self.world.books)
        for browser, person in self.world.seats.items():
            who = (person.id, person.is_guest) if person and not person.suspended else (None, None)
            self._compare(_who, browser, expected=who)
        for club in self.world.books.clubs:
            table = {place.name: (place.people[0].id, place.points()) for place in club.places}
            claims = Counter(place.name for place in club.claims.values())
            self._compare(_table_and_claims, self.world.owner, club, expected=(table, claims))
            for each in club.homework:
                grid = {
                    place.name: {word: board.row for (_, of, word), board in place.goes.items() if of == each}
                    for place in club.places
                }
                self._compare(homework.grid, self.world.owner, f"/api/homework/{each}", expected=grid)

    def _compare(self, read, *args, expected):
        if self._last.get((read, args)) != expected:
            self._last[read, args] = read(*args)
            assert self._last[read, args] == expected

    def _rows(self, books):
        codes = {link.pk: link.code for link in PersonalLink.objects.all()}
        assert codes == {person.id: person.code for person in books.people if person.code}
        results = Result.objects.exclude(mode__in=("duel", "party")).values_list("player", "game_id", "row")
        assert Counter((who, str(game), row) for who, game, row in results) == Counter(
            (person.id, board.id, board.row) for person in books.people for board in person.finished
        )
        holders = Holder.objects.filter(member__is_owner=False).values_list("club", "member__name", "player")
        assert set(holders) == {
            (club.id, place.name, person.id)
            for club in books.clubs
            for place in club.places
            for person in place.people
        }
        # A place's open board is in the hands of one who holds it.
        begun = open_boards().filter(attempt__isnull=False).values_list("pk")
        assert set(begun) == set(begun.filter(attempt__member__players=F("player")))


def _who(browser):
    me = browser.get("/api/me").json()
    return me.get("id"), me.get("guest")


def _table_and_claims(owner, club):
    seen = clubs.read(owner, vars(club))
    table = {
        one["nickname"]: (one["id"], one["points"]) for one in seen["table"] if one["id"] != seen["owner"]
    }
    return table, Counter(claim["nickname"] for claim in seen["claims"])
