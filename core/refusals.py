"""The one way to say no to a player, on the web, on a socket or in the terminal."""

from enum import IntEnum, StrEnum
from typing import TYPE_CHECKING, Any

from core.sentences import Sentence

# The terminal game starts sooner without it.
if TYPE_CHECKING:
    from core.shapes import RefusalJson


class Code(StrEnum):
    WRONG_LENGTH = "wrong_length"
    NOT_A_WORD = "not_a_word"
    ALREADY_PLAYED = "already_played"
    HARD_MODE = "hard_mode"
    STALE = "stale"
    NOT_ALLOWED = "not_allowed"
    NOT_ENOUGH_PLAYERS = "not_enough_players"
    ROOM_FULL = "room_full"
    IN_ROUND = "in_round"
    NOT_FOUND = "not_found"
    INVALID = "invalid"
    RATE_LIMITED = "rate_limited"
    SIGNED_OUT = "signed_out"
    TOO_LARGE = "too_large"
    UNAVAILABLE = "unavailable"


class Close(IntEnum):
    """Why the site closed a socket."""

    SIGNED_OUT = 4401
    NO_SEAT = 4403
    ROOM_CLOSED = 4404
    TOO_MANY_MESSAGES = 4429
    TRY_AGAIN = 4503


_HTTP_STATUS = {
    Code.SIGNED_OUT: 401,
    Code.NOT_ALLOWED: 403,
    Code.NOT_FOUND: 404,
    Code.STALE: 409,
    Code.NOT_ENOUGH_PLAYERS: 409,
    Code.ROOM_FULL: 409,
    Code.IN_ROUND: 409,
    Code.TOO_LARGE: 413,
    Code.RATE_LIMITED: 429,
    Code.UNAVAILABLE: 503,
}


class Refusal(Exception):
    """A request that changed nothing: `Refusal(Code.INVALID, "{name} is taken.", name=name)`."""

    def __init__(self, code: Code, sentence: str | Sentence, /, **values: Any) -> None:
        self.code = code
        self.sentence = Sentence(sentence, **values) if isinstance(sentence, str) else sentence
        super().__init__(code, self.sentence)

    def __str__(self) -> str:
        return self.message

    @property
    def message(self) -> str:
        """In words. Read it only at the edge, where the reader is known."""
        return str(self.sentence)

    @property
    def http_status(self) -> int:
        return _HTTP_STATUS.get(self.code, 400)

    def as_json(self) -> "RefusalJson":
        return {"code": self.code.value, "message": self.message}
