from typing import Annotated, Literal

from ninja import Router, Schema
from pydantic import BeforeValidator, Field, StrictStr
from typing_extensions import TypedDict

from accounts.api_auth import PlayerRequest
from accounts.flags import services
from accounts.flags.models import LONGEST_REASON
from core.limits import client_address
from core.validation import RepeatKey

router = Router()

_SeenId = Annotated[
    StrictStr,
    Field(max_length=64),
    BeforeValidator(lambda id_: str(id_) if type(id_) is int else id_, json_schema_input_type=int | str),
]
_Place = Annotated[StrictStr, Field(max_length=32)]


class Subject(Schema):
    id: _SeenId = Field(description="As the thing's own JSON shows it. A club's `invite` does too.")
    room: _Place = Field(
        "", description="The code of the room where a player was met, if the caller has left it."
    )
    club: _Place = Field("", description="The id of the club where a player was met.")

    @property
    def places(self) -> dict[str, str]:
        return {"room": self.room, "club": self.club}


class NewFlag(Subject):
    kind: Literal["player", "pack", "club", "challenge"]
    reason: Annotated[StrictStr, Field(max_length=LONGEST_REASON)] | None = None
    key: RepeatKey | None = None


class FlagJson(TypedDict):
    received: bool


@router.post("/flags")
def flag(request: PlayerRequest, body: NewFlag) -> FlagJson:
    """Reports something that the caller can see to the moderators. Each reporter counts once."""
    services.report(
        request.auth,
        body.kind,
        body.id,
        body.reason or "",
        places=body.places,
        key=body.key,
        address=client_address(request),
    )
    return {"received": True}
