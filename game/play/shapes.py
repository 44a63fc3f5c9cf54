"""A game as the API gives it, with the fields that each mode adds."""

from typing import Annotated, NotRequired

from typing_extensions import TypedDict

from core.shapes import Among, Day, Moment
from game.play.counting import Counted
from game.play.models import Game, Result
from game.rules.finishes import DuelOutcome, Finish, Outcome, Why
from game.rules.shapes import RowJson, ShareJson


class RecordingJson(TypedDict):
    """A rival's pace, with no letter or mark."""

    moments: list[float]
    """The seconds at which they played each row."""
    outcome: Outcome


class GameChallengeJson(TypedDict):
    token: str
    path: str
    sender: int
    nickname: str
    recording: RecordingJson | None
    """Null for a challenge that was made from a word."""
    verdict: str | None
    """A sentence. Null while playing."""
    beaten: bool | None
    """Whether the sender did better. Null while playing."""


class DuelRivalJson(TypedDict):
    id: int | None
    """Null once they have deleted their account."""
    nickname: str
    finish: Annotated[str, Among(Finish)]
    row: int | None
    seconds: float | None


class DuelVerdictJson(TypedDict):
    outcome: DuelOutcome
    """Of the duel. A game's `status` says only whether its own board was solved."""
    why: Annotated[str, Among(Why)]
    """Both solved, one `sooner` or at the `same_time`; only one `solved`; neither did, and only one `guessed`
    and stayed, or they are level, `unsolved`. A void duel has `lapsed`, or met an `outage`."""
    text: str
    """Why, as a sentence."""
    rival: DuelRivalJson | None
    """Null if it is void."""
    gap: float | None
    """The seconds between the two solves, if both solved."""


class GameDuelJson(TypedDict):
    recording: RecordingJson | None
    """Null for a pace-setter."""
    rival_timed_out: bool
    """Whether the recording's board stayed open after its last guess, until its five minutes ran out."""
    verdict: DuelVerdictJson | None
    """Null until the duel is decided or void."""
    ends_at: Moment
    """When this board's five minutes run out."""
    finish: Annotated[str, Among(Finish)] | None
    """How this board ended. Null while it is in play."""
    lapses_at: Moment | None
    """While a pace-setter's board waits: when it is void if nobody has taken it."""


class GameJson(TypedDict):
    """A board played alone. The fields from `answer` to `counted` are null while it is in play.

    A pack's board that was left without a guess shows no answer.
    """

    id: str
    mode: Annotated[str, Among(Result.Mode)]
    date: Day | None
    """A daily's."""
    language: str
    keyboard: list[str] | None
    """Only in the language `other`: rows of letters that include the answer's."""
    length: int
    """From 4 to 6, or from 2 to 14 on a player's own words."""
    difficulty: str
    hard: bool
    status: Annotated[str, Among(Game.Status)]
    pauses: bool
    """Whether leaving only pauses it."""
    rows: list[RowJson]
    given_rows: int
    """How many of its rows were there when it began."""
    started_at: Moment
    now: Moment
    answer: str | None
    spelling: str | None
    definition: str | None
    """On a player's own words, the clue as it was written."""
    points: int | None
    seconds: float | None
    share: ShareJson | None
    counted: Counted | None
    clue: NotRequired[str | None]
    """Of a pack's, a homework's or a challenge's word, with `___` for the word itself."""
    pack: NotRequired[str]
    homework: NotRequired[str]
    challenge: NotRequired[GameChallengeJson | None]
    """Null once the challenge has gone."""
    duel: NotRequired[GameDuelJson]
    retry_of: NotRequired[str]
    """The id of the game or round that a retry replays, while the player still has that."""
