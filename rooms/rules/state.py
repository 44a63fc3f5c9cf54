"""A room as frozen values. Times are seconds since the epoch. The time and chance come in a `World`."""

import uuid
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from random import Random
from typing import Annotated, Any

from pydantic import PlainSerializer, PlainValidator

from game.languages import ENGLISH, Language, language_of
from game.rules.board import Board
from game.rules.finishes import Finish
from game.rules.marks import Row
from game.words.lists import Difficulty
from game.words.sources import PackWords, WordSource
from rooms.rules.roster import as_roster

MINUTES = (5, 15, 30, 60)
FEWEST_SEATS, MOST_SEATS = 2, 5

PARTY_SEATS = 1000
MOST_ROUNDS = 20
# The id of no player, bot or big screen.
NOBODY = -(2**31)
# Of a room that was stored without one.
EARLIEST_LANGUAGE = ENGLISH

# Pairs of players' ids: the blocker and the blocked.
Blocks = Collection[tuple[int, int]]


def _stored_language(code: str) -> Language:
    try:
        return language_of(code)
    except (KeyError, TypeError):
        raise ValueError("No language has this code") from None


# It is stored as its code.
_StoredLanguage = Annotated[Language, PlainValidator(_stored_language), PlainSerializer(str)]


class Kind(StrEnum):
    CUSTOM = "custom"
    VS = "vs"
    PARTY = "party"


class PartyFormat(StrEnum):
    POINTS = "points"
    TEAMS = "teams"
    KNOCKOUT = "knockout"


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


class Reason(StrEnum):
    """Why a player no longer has their seat."""

    LEFT = "left"
    OTHER_ROOM = "other_room"
    REMOVED = "removed"
    AWAY = "away"
    NOT_READY = "not_ready"
    IDLE = "idle"
    NO_ANSWER = "no_answer"
    PARTY_ENDED = "party_ended"
    TAKEN_OVER = "taken_over"


class ClaimStatus(StrEnum):
    WAITING = "waiting"
    AGREED = "agreed"
    REFUSED = "refused"
    EXPIRED = "expired"
    WITHDRAWN = "withdrawn"
    # Its place has gone, or can no longer be given to its claimant.
    LAPSED = "lapsed"


class WhyOut(StrEnum):
    """Why a player is out of a knockout."""

    SLOWER = "slower"
    UNSOLVED = "unsolved"
    AWAY = "away"
    LEFT = "left"
    LATE = "late"


class Ending(StrEnum):
    """What ended a round."""

    BOARDS_DONE = "boards_done"
    CUT_OFF = "cut_off"
    TIME = "time"
    STARTER_WORD = "starter_word"
    NO_STARTER_WORD = "no_starter_word"
    OUTAGE = "outage"
    HOST = "host"
    AWAY = "away"
    # Its one person left a bot for a rival.
    RIVAL = "rival"


@dataclass(frozen=True, slots=True)
class PackCopy:
    """A party's pack. Each round copies what it needs, so that an edit changes no board that has begun."""

    id: str
    # Its words of the round's length, with spaces between.
    words: str = ""
    any_letters: bool = False
    # Its rows in Other, with spaces between.
    keyboard: str = ""


@dataclass(frozen=True, slots=True)
class Options:
    length: int
    difficulty: Difficulty
    # Only a party can have no timer.
    minutes: int | None
    seats: int = MOST_SEATS
    relaxed: bool = False
    pack: PackCopy | None = None
    language: _StoredLanguage = EARLIEST_LANGUAGE

    @property
    def seconds(self) -> int:
        return (self.minutes or 0) * 60


@dataclass(frozen=True, slots=True)
class PartyOptions:
    format: PartyFormat = PartyFormat.POINTS
    rounds: int = 5
    teams: int = 2
    presenting: bool = False
    made_up_names: bool = False


@dataclass(frozen=True, slots=True)
class Person:
    """A player, or one of the site's own bots: those have a level and a negative id."""

    id: int
    # Empty once the player has been deleted.
    nickname: str
    guest: bool = False
    bot: str | None = None
    # In a party, when `nickname` is no choice of theirs: their own name, or "" if they have given none.
    own_name: str | None = None
    # An account that has declared itself a bot. To the rules it is a person, since it makes its own moves.
    declared_bot: bool = False
    # On a seat: it was taken, or last played from, with a token. On a board: it was begun or guessed in so.
    by_token: bool = False

    @property
    def chosen_name(self) -> str:
        """Whether or not a made-up name stands in for it."""
        return self.nickname if self.own_name is None else self.own_name


@dataclass(frozen=True, slots=True)
class Seat:
    who: Person
    number: int
    ready: bool = True
    # The web processes that hold a socket of this player's. So an old socket that closes late can't
    # disconnect its replacement, and idle sockets write nothing.
    links: tuple[str, ...] = ()
    away_since: float | None = None
    # When the hold on an absent player's seat began. A round's end starts it afresh.
    held_since: float | None = None
    long_away: bool = False
    unready_since: float | None = None
    # The rooms that merges brought the player from. Their codes lead here.
    former_codes: tuple[str, ...] = ()
    # Those of `links` whose sockets are all of other pages, which only keep a place in a VS queue.
    aside_links: tuple[str, ...] = ()
    # They wait for a VS round while they do something else.
    aside: bool = False
    # When they were asked whether they will come and race.
    asked_at: float | None = None
    # They would rather finish their round with a bot.
    passed: bool = False

    @property
    def connected(self) -> bool:
        return bool(self.links or self.who.bot)


@dataclass(frozen=True, slots=True)
class Entry:
    """One player's part in a round. It outlives their seat."""

    who: Person
    number: int
    status: Status = Status.PLAYING
    # Each word, with its seconds from the start of the race.
    guesses: tuple[tuple[str, float], ...] = ()
    place: int | None = None
    # Decided when the round ends, or when the player goes.
    finish: Finish | None = None
    ranked: bool = True
    active_at: float = 0
    asked_if_there: bool = False
    bot_moves_at: float | None = None
    left_because: Reason | None = None
    helped: bool = False
    # They were out of the knockout when they got this board.
    for_fun: bool = False

    @property
    def solved(self) -> bool:
        """Also while the round is on."""
        return self.finish is Finish.SOLVED or self.status is Status.SOLVED


@dataclass(frozen=True, slots=True)
class Round:
    id: str
    number: int
    answer: str
    chooser: int | None
    entries: tuple[Entry, ...]
    phase: Phase
    deadline: float | None
    started_at: float | None = None
    definition: str | None = None
    ended_by: Ending | None = None
    clue: str | None = None
    # As it began, whatever has become of them since.
    had_guest: bool = False
    # How the answer is written, and as secret as the answer. If it is empty, just as its tiles.
    spelling: str = ""
    # Those whose board in it has gone to another player, with their place.
    passed_on: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "entries", as_roster(self.entries))

    @property
    def still_playing(self) -> list[Entry]:
        return list(self.playing())

    def awaited(self) -> Iterator[Entry]:
        return (entry for entry in self.playing() if not entry.for_fun)

    def playing(self) -> Iterator[Entry]:
        """For a question that the first few answer."""
        playing = Status.PLAYING
        return (entry for entry in self.entries if entry.status is playing)


@dataclass(frozen=True, slots=True)
class Settlement:
    """Boards whose finish has just been decided, to be stored as results."""

    round: Round
    entries: tuple[Entry, ...]
    at: float


@dataclass(frozen=True, slots=True)
class Score:
    """One player's part in a party's match. It waits for them if they leave."""

    name: str
    points: int = 0
    # Seconds by which they beat the ends of the rounds. More of these is a lower total time.
    spare_seconds: float = 0
    boards: int = 0
    team: int | None = None
    out: bool = False
    out_because: WhyOut | None = None
    # The rounds of a knockout that they came through, or None for a latecomer.
    survived: int | None = 0
    helped: bool = False
    # False for one who left before the end of the match.
    listed: bool = True
    # By round of the match: its points, and the team that the board counted for, if any.
    earned: dict[int, tuple[int, int | None]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Claim:
    """Someone at a party's door says that they are the player who holds a place in it."""

    # Counted from 1 in each party. The host can ask for it aloud, to tell two claimants apart.
    id: int
    claimant: int
    holder: int
    # When it was made, or else answered.
    at: float
    # This one, and the claimant's earlier ones that came to nothing.
    tries: int
    # The code of the room whose seat the claimant is ready to give up.
    leaving: str | None
    status: ClaimStatus = ClaimStatus.WAITING


@dataclass(frozen=True, slots=True)
class Schedule:
    """An event, as its party knows it."""

    id: str
    title: str
    # Later than was announced, if the site was down then.
    starts_at: float
    runs_itself: bool
    # When the next round begins by itself. None while too few are seated for one.
    next_at: float | None = None
    # Until then the room stays open, even with nobody in it.
    held_until: float | None = None
    # Of the party's first match, which is the event's. Any later one is just a party's.
    match_id: str | None = None
    over: bool = False
    # Those who had left when it ended.
    gone: tuple[int, ...] = ()

    @property
    def begun(self) -> bool:
        return self.match_id is not None


@dataclass(frozen=True, slots=True)
class Party:
    options: PartyOptions
    # Only a hand-over passes this on, so the host may have no seat.
    host: int
    locked: bool = False
    # By player, in their order of arrival.
    scores: dict[int, Score] = field(default_factory=dict)
    team_points: tuple[float, ...] = ()
    teams_arranged: bool = False
    # Of the current match.
    rounds_begun: int = 0
    over: bool = False
    # The number of the last round, for when new options have taken the party back to its lobby.
    last_round: int = 0
    # Runs the rounds, and no more, while a playing host is away or has left.
    stand_in: int | None = None
    # The names of those whom the host removed, and so may let back.
    removed: dict[int, str] = field(default_factory=dict)
    # Those who have been let back and haven't yet returned. A locked door doesn't stop them.
    let_back: tuple[int, ...] = ()
    # Of the made-up names. They are the same for every reader, so that the host can call one out.
    names_in: _StoredLanguage = EARLIEST_LANGUAGE
    # The latest of each claimant, oldest first.
    claims: tuple[Claim, ...] = ()
    claims_made: int = 0
    # For each player whose place was taken over, and who hasn't come in again: who has it now.
    heirs: dict[int, int] = field(default_factory=dict)
    # The declared bots that have come in. Their names outlast their seats, and keep their label.
    bots: tuple[int, ...] = ()
    event: Schedule | None = None
    # From the big screen, which may be streamed or photographed.
    code_hidden: bool = False

    @property
    def under_way(self) -> bool:
        return self.rounds_begun > 0 and not self.over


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
    # The same for each language that the room has changed from, by its code.
    shelved_answers: dict[str, tuple[str, ...]] = field(default_factory=dict)
    alone_since: float | None = None
    # Downtime before this moment has already been taken off the clocks.
    excused_until: float = 0
    # Its rounds are stored as one match, which takes the id of the first.
    match_id: str | None = None
    # Why the latest players to go lost their seats, by id.
    departures: dict[int, Reason] = field(default_factory=dict)
    party: Party | None = None
    reactions: bool = True
    # When someone last connected to a room that had nobody connected.
    attended_since: float = 0
    # Emptied each time the room is stored.
    settlements: tuple[Settlement, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "seats", as_roster(self.seats))

    @property
    def phase(self) -> Phase:
        return self.round.phase if self.round else Phase.LOBBY

    @property
    def round_number(self) -> int:
        return self.round.number if self.round else self.party.last_round if self.party else 0

    @property
    def this_round(self) -> Round:
        """For a rule that applies only once there is one."""
        assert self.round
        return self.round

    @property
    def running(self) -> Round | None:
        """The round, unless it is over."""
        return self.round if self.round and self.round.phase is not Phase.SCORECARD else None

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.who.bot]

    @property
    def playing_people(self) -> list[Seat]:
        return [seat for seat in self.people if seat.who.id != self.presenter]

    @property
    def presenter(self) -> int | None:
        """A party's host who has no board."""
        return self.party.host if self.party and self.party.options.presenting else None

    @property
    def event(self) -> Schedule | None:
        return self.party.event if self.party else None

    @property
    def closed(self) -> bool:
        """Only an event's room is ever open and empty."""
        return not self.seats and not (self.event and self.event.held_until)

    @property
    def depends_on(self) -> int | None:
        """The presenter, if their leaving would end the party. An event waits for them, or runs itself."""
        event = self.event
        return None if event and not event.over and (event.runs_itself or not event.begun) else self.presenter

    @property
    def match_under_way(self) -> bool:
        return self.party is not None and self.party.under_way

    @property
    def scores(self) -> dict[int, Score]:
        return self.party.scores if self.party else {}

    @property
    def claims(self) -> tuple[Claim, ...]:
        return self.party.claims if self.party else ()

    @property
    def host_id(self) -> int:
        if self.party:
            return self.party.host
        return next((seat.who.id for seat in self.seats if not seat.who.bot), NOBODY)

    @property
    def acting_host(self) -> int:
        return (self.party and self.party.stand_in) or self.host_id

    @property
    def host(self) -> Seat | None:
        return self.seat(self.host_id)

    def is_host(self, player_id: int) -> bool:
        return player_id == self.host_id and self.host is not None

    def seat(self, player_id: int) -> Seat | None:
        return as_roster(self.seats).find(player_id)

    def entry(self, player_id: int) -> Entry | None:
        return as_roster(self.round.entries).find(player_id) if self.round else None

    def is_connected(self, player_id: int) -> bool:
        return (seat := self.seat(player_id)) is not None and seat.connected

    def has_had_board(self, player_id: int) -> bool:
        """In the latest round, even if they have left it or another has it now."""
        return self.entry(player_id) is not None or bool(self.round and player_id in self.round.passed_on)

    def board(self, entry: Entry) -> Board:
        words = tuple([word for word, _ in entry.guesses])
        return Board(self.this_round.answer, words, language=self.options.language)

    def racing(self, player_id: int) -> Entry | None:
        """The player's entry in a running round that they haven't left."""
        entry = self.entry(player_id) if self.running else None
        return entry if entry and entry.status is not Status.LEFT else None

    def is_guessing(self, player_id: int) -> bool:
        return (entry := self.racing(player_id)) is not None and entry.status is Status.PLAYING

    def with_seat(self, player_id: int, /, **changes: Any) -> "Room":
        return replace(self, seats=as_roster(self.seats).with_changes(player_id, changes))

    def with_options(self, options: Options) -> "Room":
        """Each language has its own recent answers."""
        shelved = self.shelved_answers | {self.options.language.code: self.recent_answers}
        recent = shelved.pop(options.language.code, ())
        return replace(self, options=options, recent_answers=recent, shelved_answers=shelved)

    def with_round(self, **changes: Any) -> "Room":
        return replace(self, round=replace(self.this_round, **changes))

    def with_entry(self, player_id: int, /, **changes: Any) -> "Room":
        return self.with_round(entries=as_roster(self.this_round.entries).with_changes(player_id, changes))

    def with_round_begun(self, round_: Round) -> "Room":
        round_ = replace(round_, had_guest=any(entry.who.guest for entry in round_.entries))
        return replace(self, round=round_, recent_answers=(round_.answer, *self.recent_answers)[:MOST_ROUNDS])

    def with_party(self, **changes: Any) -> "Room":
        assert self.party
        return replace(self, party=replace(self.party, **changes))

    def with_bot_noted(self, who: Person) -> "Room":
        if self.party and who.declared_bot and who.id not in self.party.bots:
            return self.with_party(bots=(*self.party.bots, who.id))
        return self

    def with_score(self, player_id: int, /, **changes: Any) -> "Room":
        if player_id not in self.scores:
            return self
        return self.with_party(scores=self.scores | {player_id: replace(self.scores[player_id], **changes)})

    def with_person(self, player_id: int, /, **changes: Any) -> "Room":
        room = self
        if seat := room.seat(player_id):
            room = room.with_seat(player_id, who=replace(seat.who, **changes))
        if entry := room.entry(player_id):
            room = room.with_entry(player_id, who=replace(entry.who, **changes))
        return room


@dataclass(frozen=True, slots=True)
class World:
    """All that the rules need from outside the room."""

    now: float
    words_for: Callable[[Options], WordSource]
    rng: Random
    # Takes a bot's level, the options and its rows: nothing that a player couldn't see.
    bot_guess: Callable[[str, Options, Sequence[Row]], str]
    # A pack as it is now, by its id. It refuses if the pack is gone.
    read_pack: Callable[[str], PackWords]
    blocks_among: Callable[[Collection[int]], Blocks]
    # Whether a player owns the club whose party has this code.
    owns_club: Callable[[int, str], bool]
    # Whether a player is still a guest, and not suspended.
    is_guest: Callable[[int], bool]

    def new_id(self) -> str:
        return str(uuid.UUID(int=self.rng.getrandbits(128), version=4))
