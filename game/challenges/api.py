from typing import Annotated

from django.http import HttpRequest
from ninja import Router
from pydantic import BaseModel, Strict, StrictBool, StrictStr

from accounts.api_auth import PlayerRequest, anyone
from accounts.friends.api import PlayerId
from accounts.sessions import current_player
from core.limits import client_address
from core.links import absolute_url
from core.refusals import Code, Refusal
from core.validation import RepeatKey
from game.challenges import making, services
from game.challenges.serializers import ChallengeJson, ChallengeLinkJson, serialize_challenge, serialize_link
from game.play.serializers import serialize_game
from game.play.shapes import GameJson
from game.words.packs.fields import WordsLanguage
from game.words.packs.judging import choice_in_a_call

router = Router()


class NewChallenge(BaseModel):
    word: StrictStr | None = None
    language: WordsLanguage = None
    clue: StrictStr | None = None
    any_letters: StrictBool = False
    game: StrictStr | None = None
    to: Annotated[PlayerId, Strict()] | None = None
    key: RepeatKey | None = None


@router.post("/challenges")
def make_challenge(request: PlayerRequest, body: NewChallenge) -> ChallengeLinkJson:
    """From a `word`, with `language` as for a pack, or from a `game`: a finished game's or a scorecard's id.

    `to` is a player's id. A board always gives the same challenge, or is `not_allowed` if it can't be sent.
    """
    address = client_address(request)
    if body.word is not None and body.game is None:
        challenge = making.from_word(
            request.auth,
            address=address,
            word=body.word,
            choice=choice_in_a_call(body.language, request.auth),
            clue=body.clue or "",
            any_letters=body.any_letters,
            key=body.key,
            to=body.to,
        )
    elif body.game is not None and body.word is None and not (body.clue or body.any_letters):
        challenge = making.from_board(request.auth, body.game, address=address, to=body.to)
    else:
        raise Refusal(Code.INVALID, "Give either a word, which may have a clue, or a game.")
    return serialize_link(challenge, absolute_url(request, challenge.get_absolute_url()))


@router.get("/challenges/{challenge_id}", auth=anyone)
def read_challenge(request: HttpRequest, challenge_id: str) -> ChallengeJson:
    viewer = current_player(request)
    return serialize_challenge(services.find_challenge(challenge_id, viewer), viewer)


@router.post("/challenges/{challenge_id}/play")
def play_challenge(request: PlayerRequest, challenge_id: str) -> GameJson:
    """The caller's game, new or not. It is `not_allowed` for the sender."""
    return serialize_game(services.play(request.auth, services.find_challenge(challenge_id, request.auth)))
