from collections.abc import Iterable
from typing import Annotated

from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers
from ninja import Router
from pydantic import (
    BaseModel,
    StrictBool,
    StrictStr,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)
from typing_extensions import TypedDict

from accounts.api_auth import PlayerRequest
from clubs import access
from clubs.roster import pasted, services
from clubs.roster.services import Card
from core.limits import client_address
from core.links import absolute_url
from core.sentences import Sentence
from core.shapes import Named
from core.text import one_line
from core.validation import RepeatKey

router = Router()


def _list_or_text(value: object, validate: ValidatorFunctionWrapHandler) -> object:
    """Pydantic would name a branch of the union in place of the field."""
    try:
        return validate(value)
    except ValidationError:
        raise ValueError(Sentence("Input should be a list of names, or text")) from None


class NewPupils(BaseModel):
    names: Annotated[list[StrictStr] | StrictStr, WrapValidator(_list_or_text)]
    key: RepeatKey | None = None


class NewCard(BaseModel):
    key: RepeatKey | None = None


class Switches(BaseModel):
    link_open: StrictBool | None = None
    shows_tables: StrictBool | None = None


class CardJson(Named):
    """A pupil's. Its code works with `/api/guest/resume`."""

    code: str
    link: str


class CardsJson(TypedDict):
    members: list[CardJson]


class ClubSwitchesJson(TypedDict):
    link_open: bool
    shows_tables: bool


@router.post("/clubs/{club_id}/members")
def add_pupils(request: PlayerRequest, club_id: str, body: NewPupils) -> CardsJson:
    """For the owner. `names` is a list, whose blanks are skipped, or pasted text. All are added, or none.

    A name that is too long or in use, or text that would need a guess, is `invalid`, with its line. Too many
    for the club is `not_allowed`.
    """
    access.check_owner(access.find_holder(request.auth, club_id))
    if isinstance(body.names, str):
        reading = pasted.read(body.names)
        pasted.check_certain(reading)
        entries = reading.entries
    else:
        entries = [
            pasted.Entry(line, name) for line, name in enumerate(body.names, start=1) if one_line(name)
        ]
    cards = services.add_pupils(request.auth, club_id, entries, key=body.key, address=client_address(request))
    return _serialize_all(request, cards)


@router.get("/clubs/{club_id}/cards")
def read_cards(request: PlayerRequest, response: HttpResponse, club_id: str) -> CardsJson:
    """For the owner: every pupil's, by name."""
    owner = access.find_holder(request.auth, club_id)
    access.check_owner(owner)
    add_never_cache_headers(response)
    return _serialize_all(request, services.cards_of(owner.club))


@router.post("/clubs/{club_id}/members/{int:player_id}/card")
def replace_card(
    request: PlayerRequest, club_id: str, player_id: int, body: NewCard | None = None
) -> CardJson:
    """For the owner. The old card ends, and so do its sessions. It is `not_allowed` for all but a pupil."""
    return _serialize(
        request, services.replace_card(request.auth, club_id, player_id, key=body.key if body else None)
    )


@router.post("/clubs/{club_id}/settings")
def set_switches(request: PlayerRequest, club_id: str, body: Switches) -> ClubSwitchesJson:
    """For the owner."""
    club = services.set_switches(request.auth, club_id, **dict(body))
    return {"link_open": club.link_open, "shows_tables": club.shows_tables}


def _serialize_all(request: HttpRequest, cards: Iterable[Card]) -> CardsJson:
    return {"members": [_serialize(request, card) for card in cards]}


def _serialize(request: HttpRequest, card: Card) -> CardJson:
    return {
        "id": card.pupil.player_id,
        "nickname": card.pupil.member.name,
        "code": card.link.code,
        "link": absolute_url(request, card.link.path),
    }
