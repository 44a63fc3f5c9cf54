"""Who has which boards and places, by the manual's rules. It knows nothing of the site."""

from dataclasses import dataclass, field
from datetime import date
from itertools import count


@dataclass(eq=False)
class Board:
    """`puzzle` is None unless a player has one go at it: (mode, whose or when, word or length)."""

    id: str
    puzzle: tuple | None
    # Set when it is finished. `row` stays None for a miss.
    finished: int | None = None
    row: int | None = None


@dataclass(eq=False)
class Person:
    id: int
    nickname: str | None = None
    awaits_email: bool = False
    pupil: bool = False
    suspended: bool = False
    code: str | None = None
    merged_into: "Person | None" = None
    # The boards that they have opened.
    met: set[Board] = field(default_factory=set)
    finished: set[Board] = field(default_factory=set)

    @property
    def is_guest(self):
        return self.nickname is None or self.awaits_email

    @property
    def can_be_merged(self):
        return self.nickname is None and not self.pupil


@dataclass(eq=False)
class Hold:
    person: Person
    since: int
    former_name: str = ""


@dataclass(eq=False)
class Place:
    name: str
    holds: list[Hold] = field(default_factory=list)
    # Its finished board on each homework word.
    goes: dict[tuple, Board] = field(default_factory=dict)

    @property
    def people(self):
        return [hold.person for hold in sorted(self.holds, key=lambda hold: hold.since)]

    @property
    def can_be_claimed(self):
        return all(person.is_guest and not person.suspended for person in self.people)

    def hold_of(self, person):
        return next(hold for hold in self.holds if hold.person is person)

    def points(self):
        """Of each date's five-letter dailies, the first that was finished."""
        boards = sorted((b for person in self.people for b in person.finished), key=lambda b: -b.finished)
        rows = {b.puzzle: b.row for b in boards if b.puzzle and b.puzzle[::2] == ("daily", 5)}
        return sum(7 - row for row in rows.values() if row)


@dataclass(eq=False)
class Club:
    """Without its owner, who plays nothing."""

    id: str
    invite: str
    books: "Books"
    homework: list[str] = field(default_factory=list)
    places: list[Place] = field(default_factory=list)
    claims: dict[Person, Place] = field(default_factory=dict)

    def place_of(self, person):
        return next((place for place in self.places if person in place.people), None)

    def admit(self, person, name):
        self.claims.pop(person, None)
        self.places.append(Place(name))
        self._add(person, self.places[-1])

    def approve(self, person):
        place, had = self.claims.pop(person), self.place_of(person)
        if had and had.people == [person]:
            self._absorb(place, had)
        elif had:
            self.leave(person)
        self._add(person, place, had.name if had else "")

    def undo(self, person):
        """Their games go out with them."""
        place = self.place_of(person)
        name = place.hold_of(person).former_name
        self.leave(person)
        place.goes = {word: board for word, board in place.goes.items() if board not in person.finished}
        for other in place.people:
            self._bring(other, place)
        if name and name not in [each.name for each in self.places]:
            self.admit(person, name)

    def leave(self, person):
        if place := self.place_of(person):
            place.holds.remove(place.hold_of(person))
            if not place.holds:
                self.places.remove(place)

    def merge(self, guest, account):
        """The guest's boards are the account's already."""
        theirs, own = self.place_of(guest), self.place_of(account)
        if guest in self.claims:
            self.claims[account] = self.claims.pop(guest)
        if own or theirs:
            self._bring(account, own or theirs)
        if theirs is None:
            return
        hold = theirs.hold_of(guest)
        if own is None:
            hold.person = account
            return
        kept = own.hold_of(account)
        if own is theirs:
            kept.since, kept.former_name = min(kept.since, hold.since), kept.former_name or hold.former_name
            self.leave(guest)
        elif theirs.people == [guest]:
            kept.former_name = kept.former_name or theirs.name
            if own.people[0] is account:
                kept.since = min(kept.since, hold.since)
            self._absorb(own, theirs)
        else:
            self.leave(guest)

    def review(self):
        """A claim that has once failed to stand is over."""
        self.claims = {
            person: place
            for person, place in self.claims.items()
            if place in self.places and place.can_be_claimed
            if person in self.books.people and not person.suspended and person not in place.people
        }

    def _add(self, person, place, former_name=""):
        place.holds.append(Hold(person, next(self.books.clock), former_name))
        self._bring(person, place)

    def _absorb(self, place, other):
        place.goes = other.goes | place.goes
        self.places.remove(other)

    def _bring(self, person, place):
        """Homework that they have played, and that counts for no place."""
        counted = {board for each in self.places for board in each.goes.values()}
        for board in self.books.boards.values():
            if board in person.finished - counted and self.books.club_of(board) is self:
                place.goes.setdefault(board.puzzle, board)


@dataclass
class Books:
    today: date
    people: list[Person] = field(default_factory=list)
    clubs: list[Club] = field(default_factory=list)
    # By id, in the order in which they were begun.
    boards: dict[str, Board] = field(default_factory=dict)
    dead_codes: list[str] = field(default_factory=list)
    clock: count = field(default_factory=count)

    def club_of(self, board):
        """Whose homework it is, if any's."""
        return next((club for club in self.clubs if board.puzzle and board.puzzle[1] in club.homework), None)

    def finish(self, person, board, row):
        assert board.finished is None, "A board was finished twice"
        board.finished, board.row = next(self.clock), row
        person.finished.add(board)
        if (club := self.club_of(board)) and (place := club.place_of(person)):
            assert board.puzzle not in place.goes, "A place had a second go"
            place.goes[board.puzzle] = board

    def holds_more_than_boards(self, person):
        in_a_club = any(club.place_of(person) or person in club.claims for club in self.clubs)
        return in_a_club or any(board.puzzle and board.puzzle[0] == "challenge" for board in person.met)

    def may_merge(self, guest, into):
        return guest.can_be_merged and not (into.pupil and self.holds_more_than_boards(guest))

    def merge(self, guest, account):
        """Where both have finished a puzzle, the account's board stands."""
        own = {board.puzzle for board in account.finished} - {None}
        account.finished |= {board for board in guest.finished if board.puzzle not in own}
        account.met |= guest.met
        for club in self.clubs:
            club.merge(guest, account)
        self.delete(guest)

    def delete(self, person):
        self.set_code(person, None)
        self.people.remove(person)
        for club in self.clubs:
            club.leave(person)

    def set_code(self, person, code):
        self.dead_codes += [person.code] if person.code else []
        person.code = code
