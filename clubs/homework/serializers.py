"""What a member, and what the owner, may see of homework."""

from typing import NotRequired

from typing_extensions import TypedDict

from clubs.homework.grid import Grid
from clubs.homework.progress import Progress
from clubs.models import Holder
from core.shapes import Day, Named
from game.packs.serializers import PackWordJson, serialize_entry


class HomeworkProgressJson(TypedDict):
    id: str
    club: str
    name: str
    language: str
    due: Day
    shows_list: bool
    done: int
    """How many of its words the caller has finished."""
    count: int
    late: bool


class HomeworkWordJson(PackWordJson):
    tried: int
    solved: int
    mean_row: float | None


class HomeworkBoardJson(TypedDict):
    row: int | None
    """Null for a miss."""


class HomeworkPlayerJson(Named):
    asked: bool
    """False for the owner, and for one who joined after the due date."""
    begun: bool
    late: list[int]
    """The positions of the boards that were late."""
    by_token: list[int]
    """The positions of those that were played with a token. They count in no word's figures."""
    boards: list[HomeworkBoardJson | None]
    """One for each answer."""


class HomeworkJson(HomeworkProgressJson):
    """`answers`, `words` and `players` are for the owner alone."""

    answers: NotRequired[list[str]]
    words: NotRequired[list[HomeworkWordJson]]
    players: NotRequired[list[HomeworkPlayerJson]]
    missed: list[PackWordJson]
    list: list[PackWordJson] | None
    """Null unless the caller may see it now."""


def serialize_progress(progress: Progress) -> HomeworkProgressJson:
    """It holds no word."""
    homework = progress.homework
    return {
        "id": homework.pk,
        "club": homework.club_id,
        "name": progress.name,
        "language": homework.language.code,
        "due": homework.due.isoformat(),
        "shows_list": homework.shows_list,
        "done": progress.done,
        "count": homework.count,
        "late": progress.late,
    }


def serialize_for_member(progress: Progress) -> HomeworkJson:
    shown = progress.homework.pack.entries if progress.may_see_list else None
    return {
        **serialize_progress(progress),  # type: ignore[typeddict-item]  # mypy wants the optional keys too.
        "list": None if shown is None else [serialize_entry(entry) for entry in shown],
        "missed": [serialize_entry(entry) for entry in progress.missed()],
    }


def serialize_for_owner(progress: Progress, grid: Grid, owner: Holder) -> HomeworkJson:
    return serialize_for_member(progress) | {
        "answers": [word.entry.word for word in grid.words],
        "words": [
            {
                **serialize_entry(word.entry),
                "tried": word.tried,
                "solved": word.solved,
                "mean_row": word.mean_row,
            }
            for word in grid.words
        ],
        "players": [
            {
                "id": line.member.id_for(owner),
                "nickname": line.member.name,
                "asked": line.asked,
                "begun": line.begun,
                "late": line.late,
                "by_token": sorted(line.by_token),
                "boards": [{"row": cell.row} if cell else None for cell in line.cells],
            }
            for line in grid.lines
        ],
    }
