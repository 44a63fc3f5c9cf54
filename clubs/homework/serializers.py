"""What a member, and what the owner, may see of homework."""

from typing import Any

from clubs.homework.grid import Grid
from clubs.homework.progress import Progress
from clubs.models import Holder
from game.words.packs.models import Entry


def serialize_progress(progress: Progress) -> dict[str, Any]:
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


def serialize_for_member(progress: Progress) -> dict[str, Any]:
    shown = progress.homework.pack.entries if progress.may_see_list else None
    return serialize_progress(progress) | {
        "list": shown and [_word(entry) for entry in shown],
        "missed": [_word(entry) for entry in progress.missed()],
    }


def serialize_grid(grid: Grid, owner: Holder) -> dict[str, Any]:
    return {
        "answers": [word.entry.word for word in grid.words],
        "words": [
            _word(word.entry) | {"tried": word.tried, "solved": word.solved, "mean_row": word.mean_row}
            for word in grid.words
        ],
        "players": [
            {
                "id": line.member.id_for(owner),
                "nickname": line.member.name,
                "asked": line.asked,
                "begun": line.begun,
                "late": line.late,
                "boards": [cell and {"row": cell.row} for cell in line.cells],
            }
            for line in grid.lines
        ],
    }


def _word(entry: Entry) -> dict[str, Any]:
    return entry._asdict() | {"clue": entry.clue or None}
