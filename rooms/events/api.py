from typing import Annotated

from django.http import HttpRequest
from ninja import Router
from pydantic import BaseModel, StrictBool, StrictStr
from typing_extensions import TypedDict

from accounts.api_auth import PlayerRequest, anyone
from accounts.sessions import current_player
from accounts.tokens.labels import labelled
from core.links import absolute_url
from core.shapes import Among, Empty, Moment
from core.times import iso
from core.validation import RepeatKey
from core.zones import zone_named
from rooms.events import records, services
from rooms.events.models import Event, Stage
from rooms.events.services import Plan
from rooms.parties.services import PartyChoices
from rooms.shapes import RoomCodeJson

router = Router()


class NewEvent(Plan, PartyChoices):
    tz: StrictStr | None = None
    key: RepeatKey | None = None


class ReminderChoice(BaseModel):
    wanted: StrictBool = True


class EventLinkJson(TypedDict):
    id: str
    link: str


class EventStandingJson(TypedDict):
    nickname: str
    points: int
    place: int


class ScheduledEventJson(TypedDict):
    title: str
    starts_at: Moment
    runs_itself: bool
    stage: Annotated[str, Among(Stage)]
    code: str | None
    """Its party's, once the doors are open."""
    standings: list[EventStandingJson] | None
    """Best first, once it is over. Empty if nobody played, or its results have expired."""


@router.post("/events")
def schedule_event(request: PlayerRequest, body: NewEvent) -> EventLinkJson:
    """For an account. It seats nobody: the host joins by the code too.

    One that `runs_itself` with no timer gets five minutes. A `weekly` one keeps to the clocks of `tz`.
    """
    event = services.create(request.auth, body, body, zone_named(body.tz), body.key)
    return {"id": event.pk, "link": absolute_url(request, event.get_absolute_url())}


@router.get("/events/{event_id}", auth=anyone)
def read_event(request: HttpRequest, event_id: str) -> ScheduledEventJson:
    event = services.find(event_id, current_player(request))
    return {
        "title": event.title,
        "starts_at": iso(event.starts_at),
        "runs_itself": event.runs_itself,
        "stage": event.stage.value,
        "code": None if event.cancelled else event.room_id,
        "standings": _standings(event) if event.stage is Stage.OVER else None,
    }


@router.post("/events/{event_id}/open")
def open_event(request: PlayerRequest, event_id: str) -> RoomCodeJson:
    """The host opens the doors early. It is safe to repeat."""
    return {"code": services.open_doors(request.auth, event_id).room_id or ""}


@router.post("/events/{event_id}/cancel")
def cancel_event(request: PlayerRequest, event_id: str) -> Empty:
    """For the host, until it has begun."""
    services.cancel(request.auth, event_id)
    return {}


@router.post("/events/{event_id}/reminder")
def set_event_reminder(request: PlayerRequest, event_id: str, body: ReminderChoice) -> Empty:
    """A notice 15 minutes before it starts, or if it is moved or cancelled."""
    services.set_reminder(request.auth, event_id, body.wanted)
    return {}


def _standings(event: Event) -> list[EventStandingJson]:
    lines = records.standings(event).values_list("name", "player__is_bot", "points", "place")
    return [
        {"nickname": labelled(name, is_bot), "points": points, "place": place or 0}
        for name, is_bot, points, place in lines
    ]
