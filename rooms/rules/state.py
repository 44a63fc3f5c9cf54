"""A room as frozen values. Times are seconds since the epoch. The rules never read a clock or roll a die."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from random import Random
from typing import Any

from game.rules.board import Board
from game.rules.marks import Row
from game.words.lists import Difficulty, Lexicon

MINUTES = (5, 15, 30, 60)
FEWEST_SEATS, MOST_SEATS = 2, 5


class Kind(StrEnum):
    CUSTOM = "custom"
    VS = "vs"


class Phase(StrEnum):
    LOBBY = "lobby"
    STARTER = "starter"
    PLAYING = "playing"
    SCORECARD = "scorecard"


class Status(StrEnum):
    WAITING = "waiting"
    PLAYING = "playing"
    SOLVED = "solved"
    OUT = "out"
    LEFT = "left"


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    VOID = "void"


@dataclass(frozen=True, slots=True)
class Options:
    length: int
    difficulty: Difficulty
    minutes: int
    seats: int = MOST_SEATS
    relaxed: bool = False


@dataclass(frozen=True, slots=True)
class Person:
    """A player, or a bot: those have a level and a negative id."""

    id: int
    nickname: str
    guest: bool = False
    bot: str | None = None


@dataclass(frozen=True, slots=True)
class Seat:
    who: Person
    number: int
    ready: bool = True
    # The web processes that hold a socket of this player's.
    links: tuple[str, ...] = ()
    away_since: float | None = None
    # When the hold on an absent player's seat began. A round's end starts it afresh.
    held_since: float | None = None
    long_away: bool = False
    unready_since: float | None = None

    @property
    def connected(self) -> bool:
        return bool(self.links or self.who.bot)


@dataclass(frozen=True, slots=True)
class Entry:
    """One player's part in a round. It outlives their seat."""

    who: Person
    number: int
    status: Status = Status.PLAYING
    # Each word, with its seconds from the starter word.
    guesses: tuple[tuple[str, float], ...] = ()
    place: int | None = None
    outcome: Outcome | None = None
    ranked: bool = True
    active_at: float = 0
    asked_if_there: bool = False
    bot_moves_at: float | None = None


@dataclass(frozen=True, slots=True)
class Round:
    id: str
    number: int
    answer: str
    chooser: int
    entries: tuple[Entry, ...]
    phase: Phase
    deadline: float | None
    started_at: float | None = None
    definition: str | None = None

    def board(self, entry: Entry) -> Board:
        return Board(self.answer, tuple([word for word, _ in entry.guesses]))

    @property
    def still_playing(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.status is Status.PLAYING]


@dataclass(frozen=True, slots=True)
class Settlement:
    """Boards whose outcome has just been decided, to be stored as results."""

    round: Round
    entries: tuple[Entry, ...]
    at: float


@dataclass(frozen=True, slots=True)
class Room:
    code: str
    kind: Kind
    options: Options
    seats: tuple[Seat, ...] = ()
    round: Round | None = None
    seats_given: int = 0
    last_chooser_seat: int = 0
    totals: dict[int, int] = field(default_factory=dict)
    barred: tuple[int, ...] = ()
    recent_answers: tuple[str, ...] = ()
    alone_since: float | None = None
    # Downtime before this moment has already been taken off the clocks.
    excused_until: float = 0
    # Emptied each time the room is stored.
    settlements: tuple[Settlement, ...] = ()

    @property
    def phase(self) -> Phase:
        return self.round.phase if self.round else Phase.LOBBY

    @property
    def round_number(self) -> int:
        return self.round.number if self.round else 0

    @property
    def running(self) -> Round | None:
        """The round, unless it is over."""
        return self.round if self.round and self.round.phase is not Phase.SCORECARD else None

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.who.bot]

    @property
    def host(self) -> Seat | None:
        return next((seat for seat in self.seats if not seat.who.bot), None)

    def seat(self, player_id: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.who.id == player_id), None)

    def entry(self, player_id: int) -> Entry | None:
        entries = self.round.entries if self.round else ()
        return next((entry for entry in entries if entry.who.id == player_id), None)

    def racing(self, player_id: int) -> Entry | None:
        """The player's entry in a running round that they haven't left."""
        entry = self.entry(player_id) if self.running else None
        return entry if entry and entry.status is not Status.LEFT else None

    def with_seat(self, player_id: int, /, **changes: Any) -> "Room":
        seats = [replace(seat, **changes) if seat.who.id == player_id else seat for seat in self.seats]
        return replace(self, seats=tuple(seats))

    def with_round(self, **changes: Any) -> "Room":
        assert self.round
        return replace(self, round=replace(self.round, **changes))

    def with_entry(self, player_id: int, /, **changes: Any) -> "Room":
        assert self.round
        entries = [replace(one, **changes) if one.who.id == player_id else one for one in self.round.entries]
        return self.with_round(entries=tuple(entries))


@dataclass(frozen=True, slots=True)
class World:
    """All that the rules need from outside the room."""

    now: float
    lexicon: Lexicon
    rng: Random
    # Given a bot's level, the options and its rows, and so nothing that a player couldn't see.
    bot_guess: Callable[[str, Options, Sequence[Row]], str]
