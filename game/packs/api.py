from django.http import HttpRequest
from ninja import Router
from pydantic import BaseModel, StrictBool, StrictStr

from accounts.api_auth import PlayerRequest, anyone
from accounts.sessions import current_player
from core.limits import client_address
from core.validation import RepeatKey
from game.packs import services
from game.packs.serializers import ContentsJson, PackJson, serialize_contents, serialize_pack
from game.play.serializers import serialize_game
from game.play.shapes import GameJson
from game.words.packs.contents import vet_name
from game.words.packs.fields import WordsLanguage
from game.words.packs.judging import choice_in_a_call

router = Router()


class PackEntry(BaseModel):
    word: StrictStr
    clue: StrictStr | None = None


class NewPack(BaseModel):
    name: StrictStr
    words: list[PackEntry]
    language: WordsLanguage = None
    any_letters: StrictBool = False
    key: RepeatKey | None = None


class PastedList(BaseModel):
    text: StrictStr
    language: WordsLanguage = None


class NextWord(BaseModel):
    key: RepeatKey | None = None


@router.post("/packs")
def make_pack(request: PlayerRequest, body: NewPack) -> PackJson:
    """Up to 512 KB. With no `language`, it is the player's own if that alters no word, and else `other`."""
    entries = [(entry.word, entry.clue or "") for entry in body.words]
    choice = choice_in_a_call(body.language, request.auth)
    name, contents = (
        vet_name(body.name, choice),
        services.vet(entries, choice, address=client_address(request)),
    )
    pack = services.create_pack(
        request.auth, name=name, contents=contents, any_letters=body.any_letters, key=body.key
    )
    return serialize_pack(pack, request.auth, contents.skipped)


@router.post("/packs/read", auth=anyone)
def read_list(request: HttpRequest, body: PastedList) -> ContentsJson:
    """Reads pasted text of up to 512 KB as the pack form does, and saves nothing.

    `words` may be empty. Text with no entry, or with over 500 words, is `invalid`.
    """
    choice = choice_in_a_call(body.language, current_player(request))
    return serialize_contents(services.read(body.text, choice, address=client_address(request)))


@router.get("/packs/{pack_id}", auth=anyone)
def read_pack(request: HttpRequest, pack_id: str) -> PackJson:
    viewer = current_player(request)
    return serialize_pack(services.find_pack(pack_id, viewer), viewer)


@router.post("/packs/{pack_id}/play")
def play_pack(request: PlayerRequest, pack_id: str, body: NextWord | None = None) -> GameJson:
    """The caller's open game in that pack, or a new one on their next word."""
    pack = services.find_pack(pack_id, request.auth)
    return serialize_game(services.play(request.auth, pack, body.key if body else None))
