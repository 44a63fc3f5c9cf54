"""What is sent about rooms. The serializers fill in the snapshot."""

from typing import Annotated, Literal, NotRequired

from typing_extensions import TypedDict

from core.shapes import Among, Moment, Named
from game.rules.finishes import Finish, Outcome
from game.rules.shapes import RowJson, ShareJson
from game.words.lists import Difficulty
from rooms.rules.state import Ending, Kind, PartyFormat, Phase, Reason, Status, WhyOut


class RoomCodeJson(TypedDict):
    code: str


class QueueJson(TypedDict):
    length: int
    difficulty: Annotated[str, Among(Difficulty)]
    minutes: int | None
    waiting: int


class OptionsJson(TypedDict):
    length: int
    """In a party, the current round's."""
    difficulty: Annotated[str, Among(Difficulty)]
    minutes: int | None
    """Only a party can have no timer."""
    seats: int
    relaxed: bool
    language: str
    keyboard: list[str] | None
    """Only in the language `other`."""


class SeatJson(TypedDict):
    """One who left stays listed until the next round. If they come back, they are `left` and `seated`."""

    id: int
    """A bot that the site plays has a negative one."""
    nickname: str
    guest: bool
    bot: str | None
    """The level of a bot that the site plays, or `account` for an account that is a bot.

    Wherever a name comes without this field, such an account's has its label in it.
    """
    connected: bool
    ready: bool
    seated: bool
    in_round: bool
    status: Annotated[str, Among(Status)]
    rows_used: int
    total: int
    """The points over the room's rounds."""
    marks: NotRequired[list[str]]
    """For each row. They are never sent to a player whose own board is open."""


class RoundResultJson(TypedDict):
    """`place`, `row` and `seconds` are null without a win."""

    id: int
    nickname: str
    finish: Annotated[str, Among(Finish)]
    """`idle` made no guess of their own, and `left` gave the board up by leaving."""
    outcome: Outcome
    left: bool
    """Whether they went before the end."""
    left_because: Annotated[str, Among(Reason)] | None
    barred: bool
    """Whether the host removed them, before the end or after it."""
    place: int | None
    forfeited_place: int | None
    """The place of one who solved and then left."""
    row: int | None
    seconds: float | None
    points: int
    rows: list[RowJson]
    """Empty on the big screen, and for everyone else in a party."""
    knockout_place: NotRequired[int | None]
    """In a knockout, among those who were in."""


class ScorecardJson(TypedDict):
    id: str
    answer: str
    spelling: str
    definition: str | None
    ended_by: Annotated[str, Among(Ending)] | None
    results: list[RoundResultJson]
    share: ShareJson | None


class CountsJson(TypedDict):
    """Of a party, without its presenter. Another room's big screen has only `solved` and `boards`."""

    seated: NotRequired[int]
    connected: NotRequired[int]
    playing: NotRequired[int]
    solved: int
    boards: int
    """The round's boards, whether or not their players have since left."""


class RowCountsJson(TypedDict):
    """The round's boards, counted for each of the six rows."""

    guessing: list[int]
    solved: list[int]


class ScheduleJson(TypedDict):
    id: str
    title: str
    starts_at: Moment
    runs_itself: bool
    next_at: Moment | None
    """When the next round begins by itself. Null during a round, and while too few are seated for one."""
    over: bool
    """The party's first match, which is the event's, has ended."""


class PartyStateJson(TypedDict):
    locked: bool
    presenting: bool
    pack: bool
    host_away: bool
    """While it is true, the room's `host` is a stand-in."""
    code_hidden: bool
    """The big screen leaves out the code and the QR code."""
    event: NotRequired[ScheduleJson]


class StandingJson(TypedDict):
    """The last three fields are a knockout's."""

    id: int
    nickname: str
    points: int
    team: int | None
    out: bool
    place: int
    out_in: NotRequired[int | None]
    """The round in which they went out."""
    out_because: NotRequired[Annotated[str, Among(WhyOut)] | None]
    through: NotRequired[bool]
    """It is there once they have solved the round in play."""


class TeamJson(TypedDict):
    team: int
    points: float
    place: int


class MatchJson(TypedDict):
    format: Annotated[str, Among(PartyFormat)]
    rounds: int
    round: int
    over: bool
    standings: list[StandingJson]
    """Best first. A player's hold the leader, the nearest who stands higher, and themselves."""
    entrants: int
    """How many the whole standings hold."""
    teams: NotRequired[list[TeamJson]]
    still_in: NotRequired[int]
    places: NotRequired[int]
    """In a knockout, how many go through the round in play, or else the next."""
    places_left: NotRequired[int]
    contenders: NotRequired[int]
    """Once it is over, how many of the standings could win."""


class PartyClaimJson(TypedDict):
    id: int
    nickname: str
    """The name that is asked for."""
    connected: bool
    """Whether that name's player is still connected."""
    played_as: str | None
    """Any name under which the claimant has a score."""


class PlaceJson(TypedDict):
    """A place in a VS queue."""

    busy: list[int]
    """Who waits from another page, or races a bot. No round begins with them until they send `come`."""
    asked_until: Moment | None
    """A rival is here. Send `come` before this, or lose the place."""
    asking_until: Moment | None
    """The same, for another player."""
    passed: bool
    """You kept to your bot, and are out of the queue until that round ends."""


class RoomJson(TypedDict):
    """The whole room, as one player or the big screen may see it. The fields from `clue` on are a party's."""

    type: Literal["room"]
    version: int
    """It only rises."""
    now: Moment
    code: str
    kind: Annotated[str, Among(Kind)]
    options: OptionsJson
    phase: Annotated[str, Among(Phase)]
    round: int
    """0 before the first. In a party it keeps counting across matches."""
    deadline: Moment | None
    you: int | None
    """Null on the big screen."""
    host: int | None
    chooser: int | None
    """Who chooses the starter word."""
    reactions: bool
    """Whether they are allowed."""
    rows: list[RowJson]
    players: list[SeatJson]
    """In seat order. A crowd's are its latest arrivals, and then its leaders, best first."""
    scorecard: ScorecardJson | None
    can_start: bool
    bot_offer_at: Moment | None
    idle_deadline: Moment | None
    """Send `here` before it, or lose the seat."""
    ready_deadline: Moment | None
    """Send `again` before it, or lose the seat."""
    can_end_at: Moment | None
    """When `end_round` is allowed in a relaxed room: you are done, and all who still guess are away."""
    queue: PlaceJson | None
    counts: NotRequired[CountsJson]
    clue: NotRequired[str | None]
    """With `___` for the word until the round is over."""
    party: NotRequired[PartyStateJson]
    match: NotRequired[MatchJson]
    crowd: NotRequired[RowCountsJson]
    """For the host and the screen, past 100 players. With it, every list of players is cut to a few."""
    hint: NotRequired[str | None]
    """The helping hand's letter."""
    may_name: NotRequired[bool]
    """Made-up names were turned off, and you have given none of your own: send `name`."""
    helped: NotRequired[list[int]]
    """For the host: who has the helping hand."""
    left: NotRequired[list[Named]]
    """For the host: who left in mid match."""
    removed: NotRequired[list[Named]]
    """For the host."""
    claims: NotRequired[list[PartyClaimJson]]
    """For the host and a stand-in, oldest first. In a crowd, only those for one name."""
    claims_waiting: NotRequired[int]


class RoomPongJson(TypedDict):
    type: Literal["pong"]
    version: int
    """If it is newer than your snapshot's, send `sync`."""


class ReactionJson(Named):
    emoji: str


class ReactionsJson(TypedDict):
    type: Literal["reactions"]
    reactions: list[ReactionJson]


class UnseatedJson(TypedDict):
    """It comes just before the socket closes."""

    type: Literal["unseated"]
    reason: Annotated[str, Among(Reason)]
    message: str
    can_rejoin: bool
    seat: str | None
    """The code of the player's present room."""
