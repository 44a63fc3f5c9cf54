"""All that a player may see of a challenge."""

from typing import Any

from accounts.models import Player
from game.challenges import services, wording
from game.challenges.models import Challenge
from game.challenges.standings import FinishedBoard, finish_of, recording_of, standings
from game.play.models import Game
from game.play.recordings import serialize_recording
from game.play.shapes import GameChallengeJson


def serialize_challenge(challenge: Challenge, viewer: Player | None) -> dict[str, Any]:
    view: dict[str, Any] = {
        "nickname": challenge.sender.nickname,
        "language": challenge.language.code,
        "length": challenge.length,
        "clue": challenge.shown_clue or None,
        "answer": None,
        "spelling": None,
        "results": None,
    }
    if viewer and services.may_see_boards(challenge, viewer):
        view["answer"], view["spelling"] = challenge.answer, challenge.spelled
        view["results"] = [_serialize_finish(finish) for finish in standings(challenge, viewer)]
    return view


def serialize_link(challenge: Challenge, link: str) -> dict[str, str]:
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
        "nickname": challenge.sender.nickname,
        "recording": serialize_recording(challenge.answer, challenge.guesses) if recording else None,
        "verdict": str(wording.verdict(challenge, own)) if own else None,
        "beaten": bool(recording and recording.rank < own.rank) if own else None,
    }


def _serialize_finish(finish: FinishedBoard) -> dict[str, Any]:
    return {
        "nickname": finish.player.nickname,
        "outcome": finish.outcome,
        "place": finish.place,
        "knew_word": finish.knew_word,
        "row": finish.row,
        "seconds": finish.seconds,
        "rows": [row._asdict() for row in finish.board.rows],
    }
