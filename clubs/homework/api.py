from django.http import HttpResponse
from ninja import Router
from pydantic import BaseModel, StrictBool, StrictStr
from typing_extensions import TypedDict

from accounts.api_auth import PlayerRequest
from clubs import access
from clubs.api import Day
from clubs.homework import grid, services
from clubs.homework.progress import listed, progress_in, progress_of
from clubs.homework.serializers import (
    HomeworkJson,
    HomeworkProgressJson,
    serialize_for_member,
    serialize_for_owner,
    serialize_progress,
)
from core.shapes import Empty
from core.spreadsheets import csv_download
from core.validation import RepeatKey
from game.packs.api import NextWord
from game.play.serializers import serialize_game
from game.play.shapes import GameJson

router = Router()


class NewHomework(BaseModel):
    pack: StrictStr
    due: Day
    shows_list: StrictBool = False
    key: RepeatKey | None = None


class Changes(BaseModel):
    due: Day | None = None
    shows_list: StrictBool | None = None


class SetHomeworkJson(TypedDict):
    id: str


@router.post("/clubs/{club_id}/homework")
def set_homework(request: PlayerRequest, club_id: str, body: NewHomework) -> SetHomeworkJson:
    """For the owner. `pack` is their own or one that the site ships, and any other is `not_allowed`.

    `due` is a date in the club's zone, and may be past.
    """
    homework = services.set_homework(
        request.auth, club_id, body.pack, body.due, shows_list=body.shows_list, key=body.key
    )
    return {"id": homework.pk}


@router.get("/clubs/{club_id}/homework")
def list_homework(request: PlayerRequest, club_id: str) -> list[HomeworkProgressJson]:
    """The latest due first."""
    viewer = access.find_holder(request.auth, club_id)
    return list(map(serialize_progress, progress_in(listed(viewer.club.homework.all()), [viewer.member])))


@router.get("/homework/{homework_id}")
def read_homework(request: PlayerRequest, homework_id: str) -> HomeworkJson:
    """For the club's members."""
    viewer, homework = services.find(request.auth, homework_id)
    progress = progress_of(viewer.member, homework)
    if viewer.member.is_owner:
        return serialize_for_owner(progress, grid.grid_of(homework), viewer)
    return serialize_for_member(progress)


@router.post("/homework/{homework_id}")
def change_homework(request: PlayerRequest, homework_id: str, body: Changes) -> Empty:
    """For the owner."""
    services.change(request.auth, homework_id, due=body.due, shows_list=body.shows_list)
    return {}


@router.get("/homework/{homework_id}/results.csv")
def download_homework(request: PlayerRequest, homework_id: str) -> HttpResponse:
    """For the owner."""
    viewer, homework = services.find(request.auth, homework_id)
    access.check_owner(viewer)
    return csv_download(grid.as_csv(grid.grid_of(homework)), viewer.club.name, homework.name, homework.due)


@router.post("/homework/{homework_id}/play")
def play_homework(request: PlayerRequest, homework_id: str, body: NextWord | None = None) -> GameJson:
    """The caller's game on their next word. It is `stale` when there is none."""
    return serialize_game(services.play(request.auth, homework_id, body.key if body else None))


@router.post("/homework/{homework_id}/practise")
def practise(request: PlayerRequest, homework_id: str, body: NextWord | None = None) -> GameJson:
    """Once all are played, a game on a word that the caller missed. It is `stale` when there is none."""
    return serialize_game(services.practise(request.auth, homework_id, body.key if body else None))


@router.post("/homework/{homework_id}/delete")
def delete_homework(request: PlayerRequest, homework_id: str) -> Empty:
    """For the owner."""
    services.delete(request.auth, homework_id)
    return {}
