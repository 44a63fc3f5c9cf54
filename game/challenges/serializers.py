"""All that a player may see of a challenge."""

from typing_extensions import TypedDict

from accounts.models import Player
from game.challenges import services, wording
from game.challenges.models import Challenge
from game.challenges.standings import FinishedBoard, Standings, finish_of, recording_of
from game.play.models import Game
from game.play.recordings import serialize_recording
from game.play.shapes import GameChallengeJson
from game.rules.finishes import Outcome
from game.rules.shapes import RowJson, serialize_rows


class ChallengeResultJson(TypedDict):
    nickname: str
    outcome: Outcome
    place: int | None
    knew_word: bool
    """They were in the round that it was made from, so they have no place and come last."""
    by_token: bool
    """It then has no place, and neither has a bot's."""
    row: int | None
    seconds: float | None
    rows: list[RowJson]


class ChallengeJson(TypedDict):
    """`answer`, `spelling` and `results` are null until the caller has finished it, unless they sent it."""

    nickname: str
    language: str
    length: int
    clue: str | None
    answer: str | None
    spelling: str | None
    results: list[ChallengeResultJson] | None
    """Best first, with the sender's own board if there is one."""


class ChallengeLinkJson(TypedDict):
    token: str
    language: str
    link: str
    text: str
    """A message for a chat."""


def serialize_challenge(challenge: Challenge, viewer: Player | None) -> ChallengeJson:
    view: ChallengeJson = {
        "nickname": challenge.sender.shown_name,
        "language": challenge.language.code,
        "length": challenge.length,
        "clue": challenge.shown_clue or None,
        "answer": None,
        "spelling": None,
        "results": None,
    }
    if viewer and services.may_see_boards(challenge, viewer):
        view["answer"], view["spelling"] = challenge.answer, challenge.spelled
        view["results"] = [_serialize_finish(finish) for finish in Standings(challenge, viewer)[:]]
    return view


def serialize_link(challenge: Challenge, link: str) -> ChallengeLinkJson:
    return {
        "token": challenge.pk,
        "language": challenge.language.code,
        "link": link,
        "text": wording.chat_text(challenge, link),
    }


def serialize_attempt(game: Game) -> GameChallengeJson | None:
    """What a board shows of its challenge. The recording has its pace, and no letter or mark."""
    challenge = services.challenge_of(game)
    if challenge is None:
        return None
    recording, own = recording_of(challenge), None if game.playing else finish_of(challenge, game)
    return {
        "token": challenge.pk,
        "path": challenge.get_absolute_url(),
        "sender": challenge.sender_id,
        "nickname": challenge.sender.shown_name,
        "recording": serialize_recording(challenge.answer, challenge.guesses) if recording else None,
        "verdict": str(wording.verdict(challenge, own)) if own else None,
        "beaten": bool(recording and recording.rank < own.rank) if own else None,
    }


def _serialize_finish(finish: FinishedBoard) -> ChallengeResultJson:
    return {
        "nickname": finish.player.shown_name,
        "outcome": finish.outcome,
        "place": finish.place,
        "knew_word": finish.knew_word,
        "by_token": finish.by_token,
        "row": finish.row,
        "seconds": finish.seconds,
        "rows": serialize_rows(finish.board.rows),
    }
